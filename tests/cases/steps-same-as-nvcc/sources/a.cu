#include "shared.h"
#ifdef __CUDA_ARCH__
#include "device.h"
#endif
#warning once for each pass

namespace {
__device__ int hidden;
}
__constant__ float table[4] = { 1, 2, 3, 4 };

template <class T> __global__ void scale(T *p)
{
    int unused;
    p[threadIdx.x] *= table[hidden++ & 3];
}

extern "C" int launch(float *p, unsigned count)
{
    scale<<<1, 1>>>(p);
    return count < -LIMIT;
}
