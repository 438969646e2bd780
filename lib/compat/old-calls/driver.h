/* Driver calls whose arguments changed in CUDA 12 and 13, in their old forms. */
#ifndef NVWRAP_OLD_DRIVER_CALLS_H
#define NVWRAP_OLD_DRIVER_CALLS_H

#include "old_form.h"

#ifdef __cplusplus
extern "C++" {
#endif

NVWRAP_INLINE CUresult NVWRAP_OLD(cuGraphInstantiate)(CUgraphExec *exec, CUgraph graph, CUgraphNode *failed, char *log,
						      size_t log_size)
{
	if (failed)
		*failed = NULL;
	if (log && log_size)
		*log = '\0';
	return cuGraphInstantiate(exec, graph, 0);
}

NVWRAP_INLINE CUresult NVWRAP_OLD(cuGraphExecUpdate)(CUgraphExec exec, CUgraph graph, CUgraphNode *failed,
						     CUgraphExecUpdateResult *result)
{
	CUgraphExecUpdateResultInfo info = { CU_GRAPH_EXEC_UPDATE_ERROR, NULL, NULL };
	CUresult status = cuGraphExecUpdate(exec, graph, &info);

	if (failed)
		*failed = info.errorNode;
	if (result)
		*result = info.result;
	return status;
}

NVWRAP_INLINE CUresult NVWRAP_OLD(cuGetProcAddress)(const char *name, void **function, int version, cuuint64_t flags)
{
	CUresult status = cuGetProcAddress(name, function, version, flags, NULL);

	/* The old form reported an unknown name in its result. */
	return status == CUDA_SUCCESS && !*function ? CUDA_ERROR_NOT_FOUND : status;
}

#if CUDA_VERSION >= 13000
#ifdef __cplusplus
#define NVWRAP_OLD_API(name) cu##name
#else
#define NVWRAP_OLD_API(name) nvwrap_old_cu##name
#endif
#define NVWRAP_API(name) cu##name
#define NVWRAP_STATUS CUresult
#define NVWRAP_GRAPH CUgraph
#define NVWRAP_NODE CUgraphNode
#define NVWRAP_NODE_PARAMS CUgraphNodeParams
#define NVWRAP_STREAM CUstream
#include "graph_edges.h"

NVWRAP_INLINE CUresult NVWRAP_OLD(cuCtxCreate)(CUcontext *context, unsigned flags, CUdevice device)
{
	return cuCtxCreate(context, NULL, flags, device);
}

NVWRAP_INLINE CUresult nvwrap_old_cuCtxCreate_v3(CUcontext *context, CUexecAffinityParam *affinity, int count,
						 unsigned flags, CUdevice device)
{
	static CUctxCreateParams none;
	CUctxCreateParams params = none;

	params.execAffinityParams = affinity;
	params.numExecAffinityParams = count;
	return cuCtxCreate(context, count ? &params : NULL, flags, device);
}

NVWRAP_INLINE CUmemLocation nvwrap_driver_location(CUdevice device)
{
	CUmemLocation location;

	location.type = device == CU_DEVICE_CPU ? CU_MEM_LOCATION_TYPE_HOST : CU_MEM_LOCATION_TYPE_DEVICE;
	location.id = device == CU_DEVICE_CPU ? 0 : device;
	return location;
}

NVWRAP_INLINE CUresult NVWRAP_OLD(cuMemPrefetchAsync)(CUdeviceptr memory, size_t size, CUdevice device, CUstream stream)
{
	return cuMemPrefetchAsync(memory, size, nvwrap_driver_location(device), 0, stream);
}

NVWRAP_INLINE CUresult NVWRAP_OLD(cuMemAdvise)(CUdeviceptr memory, size_t size, CUmem_advise advice, CUdevice device)
{
	/* The other kinds of advice ignored the device. */
	int placed = advice == CU_MEM_ADVISE_SET_PREFERRED_LOCATION || advice == CU_MEM_ADVISE_SET_ACCESSED_BY ||
		     advice == CU_MEM_ADVISE_UNSET_ACCESSED_BY;

	return cuMemAdvise(memory, size, advice, nvwrap_driver_location(placed ? device : CU_DEVICE_CPU));
}

NVWRAP_INLINE CUresult NVWRAP_OLD(cuStreamGetCaptureInfo)(CUstream stream, CUstreamCaptureStatus *status,
							  cuuint64_t *id, CUgraph *graph NVWRAP_DEFAULT(0),
							  const CUgraphNode **dependencies NVWRAP_DEFAULT(0),
							  size_t *count NVWRAP_DEFAULT(0))
{
	return cuStreamGetCaptureInfo(stream, status, id, graph, dependencies, NULL, count);
}

#define cuCtxCreate_v2 cuCtxCreate
#define cuCtxCreate_v3 nvwrap_old_cuCtxCreate_v3
#define cuStreamGetCaptureInfo_v2 cuStreamGetCaptureInfo
#endif

#ifdef __cplusplus
}
#else
/* cuda.h maps each name to a versioned one, so the choice is made under that name. */
/* clang-format off */
#define cuGraphInstantiateWithFlags(...) \
	NVWRAP_BY_COUNT(5, nvwrap_old_cuGraphInstantiate, cuGraphInstantiateWithFlags, __VA_ARGS__)
#define cuGraphExecUpdate_v2(...) \
	NVWRAP_BY_COUNT(4, nvwrap_old_cuGraphExecUpdate, cuGraphExecUpdate_v2, __VA_ARGS__)
#undef cuGetProcAddress
#define cuGetProcAddress(...) \
	NVWRAP_BY_COUNT(5, cuGetProcAddress_v2, nvwrap_old_cuGetProcAddress, __VA_ARGS__)
#if CUDA_VERSION >= 13000
#define cuCtxCreate_v4(...) \
	NVWRAP_BY_COUNT(4, cuCtxCreate_v4, nvwrap_old_cuCtxCreate, __VA_ARGS__)
#define cuMemAdvise_v2(memory, size, advice, ...) \
	NVWRAP_BY_TYPE(CUmemLocation, cuMemAdvise_v2, nvwrap_old_cuMemAdvise, __VA_ARGS__) \
	(memory, size, advice, __VA_ARGS__)
#define cuGraphAddDependencies_v2(...) \
	NVWRAP_BY_COUNT(5, cuGraphAddDependencies_v2, nvwrap_old_cuGraphAddDependencies, __VA_ARGS__)
#define cuGraphRemoveDependencies_v2(...) \
	NVWRAP_BY_COUNT(5, cuGraphRemoveDependencies_v2, nvwrap_old_cuGraphRemoveDependencies, __VA_ARGS__)
#define cuGraphGetEdges_v2(...) \
	NVWRAP_BY_COUNT(5, cuGraphGetEdges_v2, nvwrap_old_cuGraphGetEdges, __VA_ARGS__)
#define cuGraphNodeGetDependencies_v2(...) \
	NVWRAP_BY_COUNT(4, cuGraphNodeGetDependencies_v2, nvwrap_old_cuGraphNodeGetDependencies, __VA_ARGS__)
#define cuGraphNodeGetDependentNodes_v2(...) \
	NVWRAP_BY_COUNT(4, cuGraphNodeGetDependentNodes_v2, nvwrap_old_cuGraphNodeGetDependentNodes, __VA_ARGS__)
#define cuGraphAddNode_v2(...) \
	NVWRAP_BY_COUNT(6, cuGraphAddNode_v2, nvwrap_old_cuGraphAddNode, __VA_ARGS__)
/* These three have a second versioned name, for per-thread default streams. */
#undef cuMemPrefetchAsync
#undef cuStreamGetCaptureInfo
#undef cuStreamUpdateCaptureDependencies
#define cuMemPrefetchAsync(...) \
	NVWRAP_BY_COUNT(5, __CUDA_API_PTSZ(cuMemPrefetchAsync_v2), nvwrap_old_cuMemPrefetchAsync, __VA_ARGS__)
#define cuStreamUpdateCaptureDependencies(...) \
	NVWRAP_BY_COUNT(5, __CUDA_API_PTSZ(cuStreamUpdateCaptureDependencies_v2), \
		nvwrap_old_cuStreamUpdateCaptureDependencies, __VA_ARGS__)
#define nvwrap_short_capture_info(stream, status, id) nvwrap_old_cuStreamGetCaptureInfo(stream, status, id, 0, 0, 0)
#define cuStreamGetCaptureInfo(...) \
	NVWRAP_EXPAND(NVWRAP_AFTER_7(__VA_ARGS__, __CUDA_API_PTSZ(cuStreamGetCaptureInfo_v3), \
		nvwrap_old_cuStreamGetCaptureInfo, ~, ~, nvwrap_short_capture_info, ~))(__VA_ARGS__)
#endif
/* clang-format on */
#endif

#endif
