#include <cutil.h>

__global__ void fill(int *v) { *v = 1; }

int main() { return cudaThreadSynchronize() * 0; }
