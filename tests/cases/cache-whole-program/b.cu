__global__ void fill(int *v) { int unused; *v = 1; }

int part(void) { return 10; }
