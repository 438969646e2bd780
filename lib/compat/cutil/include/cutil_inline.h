/* The checks that SDK 2.1 added beside cutil.h's macros. */
#ifndef NVWRAP_CUTIL_INLINE_H
#define NVWRAP_CUTIL_INLINE_H

#include <cuda.h>
#include <cuda_runtime.h>
/* Programs rely on this one coming along, but not every installation has it. */
#ifdef __has_include
#if __has_include(<cufft.h>)
#include <cufft.h>
#endif
#endif

/* A project may have kept its own cutil.h, so nothing below uses more of it than the SDK's had. */
#include <cutil.h>

#include "../../shared/devices.h"
#include "../../shared/min_max.h"

#ifndef NVWRAP_CUTIL_H
#define cutilDeviceInit(argc, argv) CUT_DEVICE_INIT(argc, argv)
#define cutilExit(argc, argv) CUT_EXIT(argc, argv)
#endif

#define cutilSafeCall(call) nvwrap_stop_on_error(call, #call, NVWRAP_HERE)
#define cutilSafeCallNoSync(call) cutilSafeCall(call)
#define cutilSafeThreadSync() cutilSafeCall(cudaDeviceSynchronize())
#define cutilDeviceSynchronize() cudaDeviceSynchronize()
#define cutilDeviceReset() cudaDeviceReset()
#define cutilGetLastError(what) nvwrap_stop_on_error(cudaGetLastError(), what, NVWRAP_HERE)
#define cutilCheckMsgAndSync(what)                                                                                     \
	(cutilGetLastError(what), nvwrap_stop_on_error(cudaDeviceSynchronize(), what, NVWRAP_HERE))
#ifdef _DEBUG
#define cutilCheckMsg(what) cutilCheckMsgAndSync(what)
#else
#define cutilCheckMsg(what) cutilGetLastError(what)
#endif
#define cutilCheckError(call) nvwrap_stop_unless((call) == CUTTrue, #call, NVWRAP_HERE)
#define cutilCondition(holds) nvwrap_stop_unless(!!(holds), #holds, NVWRAP_HERE)
#define cutilSafeMalloc(call) cutilCondition(call)
#define cutilBankChecker(array, index) array[index]
#define cutilDrvSafeCall(call) nvwrap_stop_on_status((int)(call), #call, NVWRAP_HERE)
#define cutilDrvSafeCallNoSync(call) cutilDrvSafeCall(call)
#define cutilDrvCtxSync() cutilDrvSafeCall(cuCtxSynchronize())
#define cutilDrvCheckMsg(what) nvwrap_stop_on_status((int)cuCtxSynchronize(), what, NVWRAP_HERE)
#define cutilDrvAlignOffset(offset, alignment) ((offset) = ((offset) + (alignment)-1) & ~((alignment)-1))
#define cufftSafeCall(call) cutilDrvSafeCall(call)
#define curandSafeCall(call) cutilDrvSafeCall(call)

NVWRAP_INLINE int cutGetMaxGflopsDeviceId(void)
{
	return nvwrap_fastest_device();
}

NVWRAP_INLINE int cutilChooseCudaDevice(int argc, char **argv)
{
	int device = 0;

	if (!cutCheckCmdLineFlag(argc, (const char **)argv, "device"))
		return nvwrap_use_device(nvwrap_fastest_device(), NULL);
	cutilDeviceInit(argc, argv);
	NVWRAP_CHECK(cudaGetDevice(&device));
	return device;
}

#ifdef __cplusplus
NVWRAP_YIELDING int _ConvertSMVer2Cores(int major, int minor)
{
	return nvwrap_cores(major, minor);
}

/* SDK 4 added the last two arguments, for its test harness. */
inline bool cutilCudaCapabilities(int major, int minor, int = 0, char ** = 0)
{
	return nvwrap_device_is_at_least(major, minor) != 0;
}
#endif

#endif
