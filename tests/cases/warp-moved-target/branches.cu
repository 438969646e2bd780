__global__ void branches(int *p)
{
#if __CUDA_ARCH__ < 300
    p[0] = 1;
#else
    p[0] = 2;
#endif
    p[1] = __shfl(p[1], 0);
}
