#include <cstdio>

int lanes(int *out);
int guarded(int *out, int *tuned);
#ifdef WHOLE
static __device__ int twice(int x) { return 2 * x; }
#else
__device__ int twice(int x);
#endif

__global__ void call(int *out) { *out = twice(__shfl_sync(~0u, (int)threadIdx.x, 21)); }

int main()
{
    int *out, tuned;
    if (cudaMallocManaged(&out, 2 * sizeof *out) != cudaSuccess) return 77;
    int counted = lanes(out), kept = guarded(out, &tuned);
    call<<<1, 32>>>(out);
    cudaDeviceSynchronize();
    std::printf("lanes %d guarded %d tuned %d called %d\n", counted, kept, tuned, *out);
}
