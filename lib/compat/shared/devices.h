/* Checks of the runtime's results, and the choice of a GPU, for both SDKs. */
#ifndef NVWRAP_DEVICES_H
#define NVWRAP_DEVICES_H

#include <cuda_runtime_api.h>

#include "cores.h"
#include "stop.h"

/* Returns whether there was an error to report. */
NVWRAP_INLINE int nvwrap_report_error(cudaError_t status, const char *what, const char *file, int line)
{
	if (status != cudaSuccess)
		fprintf(stderr, "%s:%d: CUDA error %d (%s) from %s\n", file, line, (int)status,
			cudaGetErrorString(status), what);
	return status != cudaSuccess;
}

NVWRAP_INLINE void nvwrap_stop_on_error(cudaError_t status, const char *what, const char *file, int line)
{
	if (nvwrap_report_error(status, what, file, line))
		exit(EXIT_FAILURE);
}

#define NVWRAP_CHECK(call) nvwrap_stop_on_error(call, #call, NVWRAP_HERE)

NVWRAP_INLINE int nvwrap_device_attribute(int device, enum cudaDeviceAttr attribute)
{
	int value = 0;

	NVWRAP_CHECK(cudaDeviceGetAttribute(&value, attribute, device));
	return value;
}

/* Stops the program when there is none. */
NVWRAP_INLINE int nvwrap_device_count(void)
{
	int count = 0;

	NVWRAP_CHECK(cudaGetDeviceCount(&count));
	nvwrap_stop_unless(count > 0, "finding a CUDA device", NVWRAP_HERE);
	return count;
}

NVWRAP_INLINE int nvwrap_device_is_usable(int device)
{
	return nvwrap_device_attribute(device, cudaDevAttrComputeMode) != cudaComputeModeProhibited;
}

NVWRAP_INLINE int nvwrap_fastest_device(void)
{
	int device, best = -1, count = nvwrap_device_count();
	double best_speed = -1;

	for (device = 0; device < count; device++) {
		int cores = nvwrap_cores(nvwrap_device_attribute(device, cudaDevAttrComputeCapabilityMajor),
					 nvwrap_device_attribute(device, cudaDevAttrComputeCapabilityMinor));
		double speed = (double)cores * nvwrap_device_attribute(device, cudaDevAttrMultiProcessorCount) *
			       nvwrap_device_attribute(device, cudaDevAttrClockRate);

		if (speed > best_speed && nvwrap_device_is_usable(device)) {
			best = device;
			best_speed = speed;
		}
	}
	nvwrap_stop_unless(best >= 0, "finding a CUDA device that allows computing", NVWRAP_HERE);
	return best;
}

/* Makes the device current and names it on `log`, if there is one. */
NVWRAP_INLINE int nvwrap_use_device(int device, FILE *log)
{
	struct cudaDeviceProp properties;

	NVWRAP_CHECK(cudaSetDevice(device));
	if (log) {
		NVWRAP_CHECK(cudaGetDeviceProperties(&properties, device));
		fprintf(log, "Using device %d: %s\n", device, properties.name);
	}
	return device;
}

NVWRAP_INLINE int nvwrap_device_is_at_least(int major, int minor)
{
	int device = 0, has_major, has_minor;

	NVWRAP_CHECK(cudaGetDevice(&device));
	has_major = nvwrap_device_attribute(device, cudaDevAttrComputeCapabilityMajor);
	has_minor = nvwrap_device_attribute(device, cudaDevAttrComputeCapabilityMinor);
	if (has_major > major || (has_major == major && has_minor >= minor))
		return 1;
	printf("Device %d has compute capability %d.%d; this needs %d.%d\n", device, has_major, has_minor, major,
	       minor);
	return 0;
}

#endif
