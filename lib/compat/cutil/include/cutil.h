/* The GPU Computing SDK's utility header. */
#ifndef NVWRAP_CUTIL_H
#define NVWRAP_CUTIL_H

#include "../../shared/stop.h"
#include "../library.h"

/* Reference code for the CPU includes this header too, often with no path to the toolkit. */
#ifdef __has_include
#if !__has_include(<cuda_runtime.h>)
#define NVWRAP_CUTIL_WITHOUT_CUDA
#endif
#endif

/* Programs pass argv with and without const. */
#ifdef __cplusplus
typedef const char *const *nvwrap_argv;
#else
typedef const void *nvwrap_argv;
#endif

NVWRAP_INLINE int nvwrap_cut_flag(int argc, nvwrap_argv argv, const char *name)
{
	return cutCheckCmdLineFlag(argc, (const char **)argv, name);
}

/* The device that --device names, kept within the `count` that there are. */
NVWRAP_INLINE int nvwrap_cut_device(int argc, nvwrap_argv argv, int count)
{
	int device = 0;

	nvwrap_stop_unless(count > 0, "finding a CUDA device", NVWRAP_HERE);
	cutGetCmdLineArgumenti(argc, (const char **)argv, "device", &device);
	return device < 0 ? 0 : device < count ? device : count - 1;
}

NVWRAP_INLINE void cutilExit(int argc, nvwrap_argv argv)
{
	if (!nvwrap_cut_flag(argc, argv, "noprompt")) {
		printf("\nPress ENTER to exit...\n");
		fflush(NULL);
		getchar();
	}
	exit(EXIT_SUCCESS);
}

#ifndef NVWRAP_CUTIL_WITHOUT_CUDA
/* The SDK's header was fit to include inside extern "C". */
#ifdef __cplusplus
extern "C++" {
#endif
#include <cuda_runtime.h>
#ifdef __cplusplus
}
#endif

#include "../../shared/devices.h"

NVWRAP_INLINE int cutilDeviceInit(int argc NVWRAP_DEFAULT(0), nvwrap_argv argv NVWRAP_DEFAULT(0))
{
	return nvwrap_use_device(nvwrap_cut_device(argc, argv, nvwrap_device_count()),
				 nvwrap_cut_flag(argc, argv, "quiet") ? NULL : stderr);
}

/* Checks the last launch, and with `wait` its result too. */
NVWRAP_INLINE void nvwrap_cut_check_launch(int wait, const char *what, const char *file, int line)
{
	nvwrap_stop_on_error(cudaGetLastError(), what, file, line);
	if (wait)
		nvwrap_stop_on_error(cudaDeviceSynchronize(), what, file, line);
}
#endif

#ifdef _DEBUG
#define NVWRAP_CUT_DEBUG 1
#else
#define NVWRAP_CUT_DEBUG 0
#endif

/* Blocks, not do-while: programs use these with no semicolon after them. */
/* clang-format off */
#define CUDA_SAFE_CALL(call) { nvwrap_stop_on_error(call, #call, NVWRAP_HERE); }
#define CUDA_SAFE_CALL_NO_SYNC(call) CUDA_SAFE_CALL(call)
#define CUDA_SAFE_THREAD_SYNC() CUDA_SAFE_CALL(cudaDeviceSynchronize())
#define CUT_CHECK_ERROR(what) { nvwrap_cut_check_launch(NVWRAP_CUT_DEBUG, what, NVWRAP_HERE); }
#define CUDA_CHECK_CTX_LOST(what) { nvwrap_cut_check_launch(1, what, NVWRAP_HERE); }
#define CU_SAFE_CALL(call) { nvwrap_stop_on_status((int)(call), #call, NVWRAP_HERE); }
#define CU_SAFE_CALL_NO_SYNC(call) CU_SAFE_CALL(call)
#define CU_SAFE_CTX_SYNC() CU_SAFE_CALL(cuCtxSynchronize())
#define CUFFT_SAFE_CALL(call) CU_SAFE_CALL(call)
#define CUT_SAFE_CALL(call) { nvwrap_stop_unless((call) == CUTTrue, #call, NVWRAP_HERE); }
#define CUT_CONDITION(holds) { nvwrap_stop_unless(!!(holds), #holds, NVWRAP_HERE); }
#define CUT_SAFE_MALLOC(call) CUT_CONDITION(call)
#define CUT_BANK_CHECKER(array, index) array[index]
#define CUT_EXIT(argc, argv) { cutilExit(argc, argv); }
/* The first SDKs gave it no arguments. */
#define CUT_DEVICE_INIT(...) { cutilDeviceInit(__VA_ARGS__); }
#define CUT_CHECK_DEVICE() { cutilDeviceInit(0, NULL); }
#define CUT_DEVICE_INIT_DRV(device, argc, argv) \
	{ \
		int nvwrap_count = 0; \
		CU_SAFE_CALL(cuInit(0)) \
		CU_SAFE_CALL(cuDeviceGetCount(&nvwrap_count)) \
		CU_SAFE_CALL(cuDeviceGet(&(device), nvwrap_cut_device(argc, argv, nvwrap_count))) \
	}
/* clang-format on */

#endif
