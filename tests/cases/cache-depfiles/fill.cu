#include "size.h"

__global__ void fill(int *v) { *v = SIZE; }
