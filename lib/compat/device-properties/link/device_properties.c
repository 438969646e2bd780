/* Fills the fields that early.h adds. The link has --wrap=cudaGetDeviceProperties, so every object's call comes here.
 */
#include "../early.h"

#include <cuda_runtime_api.h>

/* Stops the build on a toolkit whose struct ends in another way than early.h expects. */
typedef char cudaDeviceProp_has_a_known_layout[sizeof(struct nvwrap_toolkit_prop_tail) == 57 * sizeof(int) ? 1 : -1];

#define PRIVATE __attribute__((weak, visibility("hidden")))

cudaError_t __real_cudaGetDeviceProperties(struct cudaDeviceProp *prop, int device);

PRIVATE void nvwrap_must_also_run_the_link_to_fill_cudaDeviceProp(void)
{
}

/* A link that holds a call gives this the name that prelude.h asks for. It must be visible to shared libraries. */
__attribute__((weak, visibility("default"))) void nvwrap_fills_cudaDeviceProp(void)
{
}

PRIVATE cudaError_t __wrap_cudaGetDeviceProperties(struct cudaDeviceProp *prop, int device)
{
	cudaError_t status = __real_cudaGetDeviceProperties(prop, device);

	if (status != cudaSuccess)
		return status;

	const struct {
		int *value;
		enum cudaDeviceAttr attribute;
	} fields[] = {
		{ &prop->clockRate, cudaDevAttrClockRate },
		{ &prop->memoryClockRate, cudaDevAttrMemoryClockRate },
		{ &prop->computeMode, cudaDevAttrComputeMode },
		{ &prop->deviceOverlap, cudaDevAttrGpuOverlap },
		{ &prop->kernelExecTimeoutEnabled, cudaDevAttrKernelExecTimeout },
		{ &prop->maxTexture1DLinear, cudaDevAttrMaxTexture1DLinearWidth },
		{ &prop->singleToDoublePrecisionPerfRatio, cudaDevAttrSingleToDoublePrecisionPerfRatio },
	};

	for (size_t i = 0; i < sizeof fields / sizeof *fields && status == cudaSuccess; i++)
		status = cudaDeviceGetAttribute(fields[i].value, fields[i].attribute, device);
	/* The launch that this field announces no longer exists. */
	prop->cooperativeMultiDeviceLaunch = 0;
	return status;
}
