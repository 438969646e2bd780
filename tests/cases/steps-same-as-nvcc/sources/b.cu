#include <cstdio>

__managed__ int counter;

__global__ void count() { std::printf("%d\n", atomicAdd(&counter, 1)); }
