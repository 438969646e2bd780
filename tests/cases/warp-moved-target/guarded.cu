#if __CUDA_ARCH__ == 350
#define VALUE 2350
#else
#define VALUE 0
#endif

__global__ void guarded(int *p)
{
#if __CUDA_ARCH__ == 350
    p[0] = 1350;
#endif
#if __CUDA_ARCH__ < 700
    p[2] = 1700;
#endif
#if __CUDA_ARCH__ == 700
    p[4] = 3700;
#endif
    p[6] = VALUE;
}

#ifdef TUNED
int version(const cudaFuncAttributes &attributes) { return attributes.ptxVersion; }
#endif
