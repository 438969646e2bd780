#include <cuda.h>
#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

static int failures;

#define EXPECT(condition) ((condition) ? 0 : (failures++, printf("line %d: not true: %s\n", __LINE__, #condition)))
#define OK(call) expect_success((int)(call), #call, __LINE__)

static void expect_success(int status, const char *call, int line)
{
    if (status) failures++, printf("line %d: error %d from %s\n", line, status, call);
}

static int attribute(enum cudaDeviceAttr which)
{
    int value = -1;
    OK(cudaDeviceGetAttribute(&value, which, 0));
    return value;
}

static void properties(void)
{
    struct cudaDeviceProp prop;
    size_t limit = 0;
    OK(cudaGetDeviceProperties(&prop, 0));
    EXPECT(prop.clockRate > 0 && prop.clockRate == attribute(cudaDevAttrClockRate));
    EXPECT(prop.memoryClockRate == attribute(cudaDevAttrMemoryClockRate));
    EXPECT(prop.computeMode == attribute(cudaDevAttrComputeMode));
    EXPECT(prop.deviceOverlap == (prop.asyncEngineCount > 0));
    EXPECT(prop.kernelExecTimeoutEnabled == attribute(cudaDevAttrKernelExecTimeout));
    EXPECT(prop.maxTexture1DLinear >= 1 << 27 && prop.singleToDoublePrecisionPerfRatio >= 2);
    EXPECT(prop.multiProcessorCount == attribute(cudaDevAttrMultiProcessorCount));
    OK(cudaThreadSetLimit(cudaLimitStackSize, 4096));
    OK(cudaThreadGetLimit(&limit, cudaLimitStackSize));
    EXPECT(limit == 4096);
}

static int range(void *memory, enum cudaMemRangeAttribute which)
{
    int value = -9;
    OK(cudaThreadSynchronize());
    OK(cudaMemRangeGetAttribute(&value, sizeof value, which, memory, 4096));
    return value;
}

static void managed_memory(void)
{
    void *memory;
    if (!attribute(cudaDevAttrConcurrentManagedAccess)) return;
    OK(cudaMallocManaged(&memory, 4096, cudaMemAttachGlobal));
    OK(cudaMemPrefetchAsync(memory, 4096, 0, 0));
    EXPECT(range(memory, cudaMemRangeAttributeLastPrefetchLocation) == 0);
    OK(cuMemPrefetchAsync((CUdeviceptr)memory, 4096, CU_DEVICE_CPU, 0));
    EXPECT(range(memory, cudaMemRangeAttributeLastPrefetchLocation) == cudaCpuDeviceId);
    OK(cudaMemAdvise(memory, 4096, cudaMemAdviseSetPreferredLocation, cudaCpuDeviceId));
    EXPECT(range(memory, cudaMemRangeAttributePreferredLocation) == cudaCpuDeviceId);
    OK(cuMemAdvise((CUdeviceptr)memory, 4096, CU_MEM_ADVISE_SET_PREFERRED_LOCATION, 0));
    EXPECT(range(memory, cudaMemRangeAttributePreferredLocation) == 0);
    OK(cudaMemAdvise(memory, 4096, cudaMemAdviseSetReadMostly, cudaInvalidDeviceId));
    EXPECT(range(memory, cudaMemRangeAttributeReadMostly) == 1);
}

static void graphs(void)
{
    cudaStream_t stream;
    cudaGraph_t graph, capturing = NULL;
    cudaGraphExec_t exec;
    cudaGraphNode_t from, to, node;
    const cudaGraphNode_t *last;
    enum cudaStreamCaptureStatus status;
    enum cudaGraphExecUpdateResult updated;
    unsigned long long id;
    size_t count = 0;
    unsigned char *bytes, result[2] = {0, 0};
    OK(cudaMalloc((void **)&bytes, 2));
    OK(cudaStreamCreate(&stream));
    OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    OK(cudaMemsetAsync(bytes, 1, 2, stream));
    OK(cudaMemsetAsync(bytes, 2, 1, stream));
    OK(cudaStreamGetCaptureInfo(stream, &status, &id));
    OK(cudaStreamGetCaptureInfo(stream, &status, &id, &capturing, &last, &count));
    EXPECT(status == cudaStreamCaptureStatusActive && count == 1);
    node = *last;
    OK(cudaStreamUpdateCaptureDependencies(stream, &node, count, cudaStreamSetCaptureDependencies));
    OK(cudaStreamEndCapture(stream, &graph));
    OK(cudaGraphGetEdges(graph, &from, &to, &count));
    EXPECT(graph == capturing && count == 1 && to == node);
    /* Turn the edge round, so that the wider fill comes last. */
    OK(cudaGraphRemoveDependencies(graph, &from, &to, 1));
    OK(cuGraphAddDependencies(graph, &to, &from, 1));
    OK(cudaGraphNodeGetDependencies(from, &node, &count));
    EXPECT(count == 1 && node == to);
    OK(cuGraphNodeGetDependentNodes(to, &node, &count));
    EXPECT(count == 1 && node == from);
    OK(cudaGraphInstantiate(&exec, graph, NULL, NULL, 0));
    OK(cudaGraphExecUpdate(exec, graph, &node, &updated));
    EXPECT(updated == cudaGraphExecUpdateSuccess);
    OK(cuGraphInstantiate(&exec, graph, NULL, NULL, 0));
    OK(cudaGraphLaunch(exec, stream));
    OK(cudaThreadSynchronize());
    OK(cudaMemcpy(result, bytes, 2, cudaMemcpyDeviceToHost));
    EXPECT(result[0] == 1 && result[1] == 1);
}

static void contexts(void)
{
    CUcontext context, current;
    unsigned flags = 0;
    void *function = NULL;
    OK(cuCtxCreate(&context, CU_CTX_SCHED_BLOCKING_SYNC, 0));
    OK(cuCtxGetCurrent(&current));
    OK(cuCtxGetFlags(&flags));
    EXPECT(current == context && (flags & CU_CTX_SCHED_MASK) == CU_CTX_SCHED_BLOCKING_SYNC);
    OK(cuCtxDestroy(context));
    OK(cuGetProcAddress("cuInit", &function, 11030, 0));
    EXPECT(function != NULL);
    EXPECT(cuGetProcAddress("cuNoSuchThing", &function, 11030, 0) == CUDA_ERROR_NOT_FOUND);
}

int main(void)
{
    if (cudaFree(NULL) != cudaSuccess) return 77;
    properties();
    managed_memory();
    graphs();
    OK(cudaThreadExit());
    contexts();
    return failures != 0;
}
