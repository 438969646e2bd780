#if __CUDA_ARCH__ && __CUDA_ARCH__ < 700
#include "old.h"
#else
#define NAME ""
#endif

__global__ void sum(int *v, const char **name)
{
    *v += __shfl_down(*v, 1);
    *name = NAME;
}
