/* The CUDA samples' error checks and choice of a GPU. */
#ifndef NVWRAP_HELPER_CUDA_H
#define NVWRAP_HELPER_CUDA_H

#include <cuda_runtime.h>
#include <stdint.h>

#include <helper_string.h>

#include "../../shared/devices.h"
#include "../../shared/min_max.h"
#include "../options.h"

#ifdef __cplusplus
/* The caller prints the number, so a library that cannot name its results loses little. */
template <class Status> inline const char *_cudaGetErrorEnum(Status)
{
	return "see the library's list of results";
}

NVWRAP_INLINE const char *_cudaGetErrorEnum(cudaError_t status)
{
	return cudaGetErrorName(status);
}

#ifdef CUBLAS_API_H_
NVWRAP_INLINE const char *_cudaGetErrorEnum(cublasStatus_t status)
{
	return cublasGetStatusName(status);
}
#endif

/* Takes the result of the runtime, the driver or any CUDA library: zero is success in all of them. */
template <class Status> void check(Status status, const char *call, const char *file, int line)
{
	if (status) {
		fprintf(stderr, "%s:%d: CUDA error %d (%s) from %s\n", file, line, static_cast<int>(status),
			_cudaGetErrorEnum(status), call);
		exit(EXIT_FAILURE);
	}
}
#define NVWRAP_SAMPLE_CHECK ::check
#else
#define NVWRAP_SAMPLE_CHECK nvwrap_stop_on_status
#endif

#ifndef checkCudaErrors
#define checkCudaErrors(call) NVWRAP_SAMPLE_CHECK((call), #call, NVWRAP_HERE)
#endif
#define getLastCudaError(what) nvwrap_stop_on_error(cudaGetLastError(), what, NVWRAP_HERE)
#define printLastCudaError(what) (void)nvwrap_report_error(cudaGetLastError(), what, NVWRAP_HERE)
#ifndef DEVICE_RESET
#define DEVICE_RESET cudaDeviceReset();
#endif

/* Rounds halves away from zero. */
NVWRAP_INLINE int ftoi(float value)
{
	return (int)(value < 0 ? value - 0.5 : value + 0.5);
}

NVWRAP_INLINE int _ConvertSMVer2Cores(int major, int minor)
{
	return nvwrap_cores(major, minor);
}

NVWRAP_INLINE const char *_ConvertSMVer2ArchName(int major, int minor)
{
	static const struct {
		int from;
		const char *name;
	} families[] = {
		{ 100, "Blackwell" }, { 90, "Hopper" }, { 89, "Ada" },    { 80, "Ampere" },  { 75, "Turing" },
		{ 72, "Xavier" },     { 70, "Volta" },  { 60, "Pascal" }, { 50, "Maxwell" }, { 30, "Kepler" }
	};
	size_t i;

	for (i = 0; i < sizeof families / sizeof *families && major <= 12; i++)
		if (major * 10 + minor >= families[i].from)
			return families[i].name;
	return "Graphics Device";
}

NVWRAP_INLINE int gpuGetMaxGflopsDeviceId(void)
{
	return nvwrap_fastest_device();
}

/* Returns a negative number for a device that cannot be used. */
NVWRAP_INLINE int gpuDeviceInit(int device)
{
	int count = nvwrap_device_count();

	device = device < 0 ? 0 : device;
	if (device < count && nvwrap_device_is_usable(device))
		return nvwrap_use_device(device, stdout);
	fprintf(stderr, "Device %d cannot be used; there are %d\n", device, count);
	return device < count ? -1 : -device;
}

NVWRAP_INLINE int findCudaDevice(int argc, const char **argv)
{
	const char *named = nvwrap_sample_option(argc, argv, "device", 0);
	int device = named ? atoi(named) : nvwrap_fastest_device();

	nvwrap_stop_unless(device >= 0 && gpuDeviceInit(device) >= 0, "choosing a CUDA device", NVWRAP_HERE);
	return device;
}

/* Returns -1 if there is none. */
NVWRAP_INLINE int findIntegratedGPU(void)
{
	int device, count = nvwrap_device_count();

	for (device = 0; device < count; device++)
		if (nvwrap_device_attribute(device, cudaDevAttrIntegrated) && nvwrap_device_is_usable(device))
			return nvwrap_use_device(device, stdout);
	return -1;
}

NVWRAP_INLINE int checkCudaCapabilities(int major, int minor)
{
	return nvwrap_device_is_at_least(major, minor);
}

#endif
