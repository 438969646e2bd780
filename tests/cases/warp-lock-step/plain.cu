// The end of a reduction, as it was written when a warp needed no barrier.
__global__ void plain(volatile int *p)
{
    p[threadIdx.x] += p[threadIdx.x + 2];
    p[threadIdx.x] += p[threadIdx.x + 1];
}
