#include <cuda.h>
#include <cuda_runtime.h>

int main(void)
{
    CUcontext context;
    struct cudaMemLocation fifth = {cudaMemLocationTypeDevice, 5};
    cuCtxCreate(&context, 4, 2);
    cuCtxCreate(&context, NULL, 8, 3);
    cudaMemPrefetchAsync(&context, 8, cudaCpuDeviceId, 0);
    cudaMemPrefetchAsync(&context, 8, 1, 0);
    cudaMemPrefetchAsync(&context, 8, fifth, 0, 0);
    cudaMemAdvise(&context, 8, cudaMemAdviseSetAccessedBy, 2);
    cudaMemAdvise(&context, 8, cudaMemAdviseSetAccessedBy, fifth);
    cudaGraphAddDependencies(NULL, NULL, NULL, 7);
    return 0;
}
