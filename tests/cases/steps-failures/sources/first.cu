__global__ void first(int *p) { int unused; *p = 1; }
