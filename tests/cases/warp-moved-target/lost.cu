__global__ void lost(int *p)
{
#ifdef OLD
    p[0] = __shfl(p[0], 0);
#if __CUDA_ARCH__ >= 800
    // Nothing stands in for this.
    p[1] = 800;
#elif defined(ELSE)
    p[1] = 600;
#endif
#else
    p[0] = __reduce_add_sync(~0u, p[0]);
#if __CUDA_ARCH__ == 750
    p[1] = 750;
#endif
#endif
#ifdef NEW
    p[2] = __match_any_sync(~0u, p[2]);
#endif
}
