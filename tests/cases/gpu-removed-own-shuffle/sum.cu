enum { LANES = ~(-1 << 5) + 1 };

__device__ int calls;
__device__ double total;

__device__ inline double __shfl_down(double value, unsigned delta, int width = 32)
{
    atomicAdd(&calls, 1);
    return __hiloint2double(__shfl_down(__double2hiint(value), delta, width),
                            __shfl_down(__double2loint(value), delta, width));
}

__global__ void sum()
{
    double value = threadIdx.x + 0.5;
    for (int delta = 16; delta; delta /= 2) value += __shfl_down(value, delta);
    if (threadIdx.x == 0) total = value;
}

int main()
{
    double result = 0;
    int count = 0;
    if (cudaFree(0) != cudaSuccess) return 77;
    sum<<<1, LANES>>>();
    cudaMemcpyFromSymbol(&result, total, sizeof result);
    cudaMemcpyFromSymbol(&count, calls, sizeof count);
    fprintf(stdout, "%g in %d calls\n", result, count);
}
