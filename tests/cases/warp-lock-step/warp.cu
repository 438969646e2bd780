#include "warp.h"

__global__ void sum(int *p)
{
    for (int step = WIDTH / 2; step; step /= 2) *p += __shfl_down(*p, step) + __any(*p);
}
