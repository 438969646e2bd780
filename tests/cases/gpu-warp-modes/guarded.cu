__device__ int twice(int x) { return 2 * x; }

__global__ void guarded_kernel(int *out)
{
    out[0] = 0;
#if __CUDA_ARCH__ == 350
    out[0] = 350;
#endif
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 500
    out[1] = __CUDA_ARCH__;
#endif
}

int guarded(int *out, int *tuned)
{
    guarded_kernel<<<1, 1>>>(out);
    cudaDeviceSynchronize();
#ifdef WHOLE
    // As old copies of CUB do, the host asks which target the kernels were compiled for.
    cudaFuncAttributes attributes;
    cudaFuncGetAttributes(&attributes, guarded_kernel);
    *tuned = attributes.ptxVersion * 10 == out[1];
#else
    *tuned = out[1] == 350;
#endif
    return out[0];
}
