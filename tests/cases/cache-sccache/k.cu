#ifndef __CUDA_ARCH__
#include <value.h>
const char *value = VALUE, *file = "file:" __FILE__;
#endif

__global__ void fill(int *v) { int unused; *v = 1; }

int main() { return 0; }
