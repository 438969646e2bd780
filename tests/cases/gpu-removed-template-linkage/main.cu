#include <cstdio>

template <class T> __global__ void fill(T *to, T value);

int main()
{
    int *value, host = 0;
    if (cudaMalloc(&value, sizeof host) != cudaSuccess) return 77;
    fill<<<1, 1>>>(value, 42);
    cudaMemcpy(&host, value, sizeof host, cudaMemcpyDeviceToHost);
    std::printf("%d\n", host);
}
