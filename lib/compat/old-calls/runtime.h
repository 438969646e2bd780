/* Runtime calls whose arguments changed in CUDA 12 and 13, in their old forms. */
#ifndef NVWRAP_OLD_RUNTIME_CALLS_H
#define NVWRAP_OLD_RUNTIME_CALLS_H

#include "old_form.h"

/* cuda_runtime.h has these two for some C++ files, so ours give way. */
#ifdef __cplusplus
#define NVWRAP_SPARE extern "C++" NVWRAP_YIELDING
#else
#define NVWRAP_SPARE NVWRAP_INLINE
#endif

#if !defined(__cplusplus) || __cplusplus >= 201103L || defined(_MSC_VER)
NVWRAP_SPARE cudaError_t NVWRAP_OLD(cudaGraphInstantiate)(cudaGraphExec_t *exec, cudaGraph_t graph,
							  cudaGraphNode_t *failed, char *log, size_t log_size)
{
	if (failed)
		*failed = NULL;
	if (log && log_size)
		*log = '\0';
	return cudaGraphInstantiate(exec, graph, 0);
}

NVWRAP_SPARE cudaError_t NVWRAP_OLD(cudaGraphExecUpdate)(cudaGraphExec_t exec, cudaGraph_t graph,
							 cudaGraphNode_t *failed,
							 enum cudaGraphExecUpdateResult *result)
{
	cudaGraphExecUpdateResultInfo info = { cudaGraphExecUpdateError, NULL, NULL };
	cudaError_t status = cudaGraphExecUpdate(exec, graph, &info);

	if (failed)
		*failed = info.errorNode;
	if (result)
		*result = info.result;
	return status;
}
#endif

#ifndef __cplusplus
#define cudaGraphInstantiate(...) NVWRAP_BY_COUNT(5, nvwrap_old_cudaGraphInstantiate, cudaGraphInstantiate, __VA_ARGS__)
#define cudaGraphExecUpdate(...) NVWRAP_BY_COUNT(4, nvwrap_old_cudaGraphExecUpdate, cudaGraphExecUpdate, __VA_ARGS__)
#endif

#if CUDART_VERSION >= 13000
#ifdef __cplusplus
extern "C++" {
#define NVWRAP_OLD_API(name) cuda##name
#else
#define NVWRAP_OLD_API(name) nvwrap_old_cuda##name
#endif
#define NVWRAP_API(name) cuda##name
#define NVWRAP_STATUS cudaError_t
#define NVWRAP_GRAPH cudaGraph_t
#define NVWRAP_NODE cudaGraphNode_t
#define NVWRAP_NODE_PARAMS struct cudaGraphNodeParams
#define NVWRAP_STREAM cudaStream_t
#include "graph_edges.h"

NVWRAP_INLINE struct cudaMemLocation nvwrap_runtime_location(int device)
{
	struct cudaMemLocation location;

	location.type = device == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice;
	location.id = device == cudaCpuDeviceId ? 0 : device;
	return location;
}

NVWRAP_INLINE cudaError_t NVWRAP_OLD(cudaMemPrefetchAsync)(const void *memory, size_t size, int device,
							   cudaStream_t stream NVWRAP_DEFAULT(0))
{
	return cudaMemPrefetchAsync(memory, size, nvwrap_runtime_location(device), 0, stream);
}

NVWRAP_INLINE cudaError_t NVWRAP_OLD(cudaMemAdvise)(const void *memory, size_t size, enum cudaMemoryAdvise advice,
						    int device)
{
	/* The other kinds of advice ignored the device, so programs passed anything. */
	int placed = advice == cudaMemAdviseSetPreferredLocation || advice == cudaMemAdviseSetAccessedBy ||
		     advice == cudaMemAdviseUnsetAccessedBy;

	return cudaMemAdvise(memory, size, advice, nvwrap_runtime_location(placed ? device : cudaCpuDeviceId));
}

NVWRAP_INLINE cudaError_t cudaStreamGetCaptureInfo_v2(cudaStream_t stream, enum cudaStreamCaptureStatus *status,
						      unsigned long long *id NVWRAP_DEFAULT(0),
						      cudaGraph_t *graph NVWRAP_DEFAULT(0),
						      const cudaGraphNode_t **dependencies NVWRAP_DEFAULT(0),
						      size_t *count NVWRAP_DEFAULT(0))
{
	return cudaStreamGetCaptureInfo(stream, status, id, graph, dependencies, NULL, count);
}

#ifdef __cplusplus
NVWRAP_YIELDING cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus *status,
						     unsigned long long *id, cudaGraph_t *graph,
						     const cudaGraphNode_t **dependencies, size_t *count)
{
	return cudaStreamGetCaptureInfo_v2(stream, status, id, graph, dependencies, count);
}
}
#else
#define nvwrap_old_cudaStreamGetCaptureInfo(stream, status, id) cudaStreamGetCaptureInfo_v2(stream, status, id, 0, 0, 0)
#undef cudaMemPrefetchAsync
#undef cudaStreamGetCaptureInfo
#undef cudaStreamUpdateCaptureDependencies
/* clang-format off */
#define cudaMemAdvise(memory, size, advice, ...) \
	NVWRAP_BY_TYPE(struct cudaMemLocation, cudaMemAdvise, nvwrap_old_cudaMemAdvise, __VA_ARGS__) \
	(memory, size, advice, __VA_ARGS__)
#define cudaMemPrefetchAsync(...) \
	NVWRAP_BY_COUNT(5, __CUDART_API_PTSZ(cudaMemPrefetchAsync), nvwrap_old_cudaMemPrefetchAsync, __VA_ARGS__)
#define cudaGraphAddDependencies(...) \
	NVWRAP_BY_COUNT(5, cudaGraphAddDependencies, nvwrap_old_cudaGraphAddDependencies, __VA_ARGS__)
#define cudaGraphRemoveDependencies(...) \
	NVWRAP_BY_COUNT(5, cudaGraphRemoveDependencies, nvwrap_old_cudaGraphRemoveDependencies, __VA_ARGS__)
#define cudaGraphGetEdges(...) \
	NVWRAP_BY_COUNT(5, cudaGraphGetEdges, nvwrap_old_cudaGraphGetEdges, __VA_ARGS__)
#define cudaGraphNodeGetDependencies(...) \
	NVWRAP_BY_COUNT(4, cudaGraphNodeGetDependencies, nvwrap_old_cudaGraphNodeGetDependencies, __VA_ARGS__)
#define cudaGraphNodeGetDependentNodes(...) \
	NVWRAP_BY_COUNT(4, cudaGraphNodeGetDependentNodes, nvwrap_old_cudaGraphNodeGetDependentNodes, __VA_ARGS__)
#define cudaGraphAddNode(...) \
	NVWRAP_BY_COUNT(6, cudaGraphAddNode, nvwrap_old_cudaGraphAddNode, __VA_ARGS__)
#define cudaStreamUpdateCaptureDependencies(...) \
	NVWRAP_BY_COUNT(5, __CUDART_API_PTSZ(cudaStreamUpdateCaptureDependencies), \
		nvwrap_old_cudaStreamUpdateCaptureDependencies, __VA_ARGS__)
#define cudaStreamGetCaptureInfo(...) \
	NVWRAP_EXPAND(NVWRAP_AFTER_7(__VA_ARGS__, __CUDART_API_PTSZ(cudaStreamGetCaptureInfo), \
		cudaStreamGetCaptureInfo_v2, ~, ~, nvwrap_old_cudaStreamGetCaptureInfo, ~))(__VA_ARGS__)
/* clang-format on */
#endif

/* What CUDA 12 offered with a suffix is what the plain name means now. */
#define cudaMemPrefetchAsync_v2 cudaMemPrefetchAsync
#define cudaMemAdvise_v2 cudaMemAdvise
#define cudaGraphAddDependencies_v2 cudaGraphAddDependencies
#define cudaGraphRemoveDependencies_v2 cudaGraphRemoveDependencies
#define cudaGraphGetEdges_v2 cudaGraphGetEdges
#define cudaGraphNodeGetDependencies_v2 cudaGraphNodeGetDependencies
#define cudaGraphNodeGetDependentNodes_v2 cudaGraphNodeGetDependentNodes
#define cudaGraphAddNode_v2 cudaGraphAddNode
#define cudaStreamGetCaptureInfo_v3 cudaStreamGetCaptureInfo
#define cudaStreamUpdateCaptureDependencies_v2 cudaStreamUpdateCaptureDependencies
#define cudaEventElapsedTime_v2 cudaEventElapsedTime
#define cudaGetDeviceProperties_v2 cudaGetDeviceProperties
#endif

#endif
