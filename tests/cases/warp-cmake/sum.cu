#include "width.h"

__global__ void sum(int *p) { *p += __shfl_xor(*p, WIDTH / 2); }

int main() { sum<<<1, WIDTH>>>(0); }
