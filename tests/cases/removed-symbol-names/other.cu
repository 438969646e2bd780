__constant__ int elsewhere;

const void *address_elsewhere() { return &elsewhere; }
void wait() { cudaThreadSynchronize(); }
