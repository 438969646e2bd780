__device__ int shifted(int x);

__global__ void apply(int *v) { *v = shifted(21); }

extern "C" int compute(int)
{
    int *device, result = 0;
    if (cudaMalloc(&device, sizeof result) != cudaSuccess) return -77;
    apply<<<1, 1>>>(device);
    cudaMemcpy(&result, device, sizeof result, cudaMemcpyDeviceToHost);
    return result;
}
