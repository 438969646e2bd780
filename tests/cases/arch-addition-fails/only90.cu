#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 900
#error "this kernel is for compute capability 9.0"
#endif

__global__ void fill(int *v) { *v = 7; }
