/* Prints what the current API receives. */
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <stdio.h>

static cudaError_t show(const char *what, struct cudaMemLocation where)
{
    printf("%s %s %d;", what, where.type == cudaMemLocationTypeHost ? "host" : "gpu", where.id);
    return cudaSuccess;
}

CUresult cuCtxCreate(CUcontext *context, CUctxCreateParams *params, unsigned flags, CUdevice device)
{
    printf("context %u on %d;", params ? 0 : flags, device);
    return CUDA_SUCCESS;
}

cudaError_t cudaMemPrefetchAsync(const void *memory, size_t size, struct cudaMemLocation where, unsigned flags, cudaStream_t stream)
{
    return show("prefetch", where);
}

cudaError_t cudaMemAdvise(const void *memory, size_t size, enum cudaMemoryAdvise advice, struct cudaMemLocation where)
{
    return show("advise", where);
}

cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to, const cudaGraphEdgeData *edges, size_t count)
{
    printf("edges %d;", edges ? 0 : (int)count);
    return cudaSuccess;
}
