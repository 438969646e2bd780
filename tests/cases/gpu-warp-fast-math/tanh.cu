#include <cmath>
#include <cstdio>

__global__ void apply(float *v) { v[threadIdx.x] = tanhf(__shfl(v[threadIdx.x], threadIdx.x & 31)); }

int main()
{
    const int n = 512;
    float in[n] = { 0, INFINITY, -INFINITY }, *v;
    if (cudaMallocManaged(&v, sizeof in) != cudaSuccess) return 77;
    for (int i = 3; i < n; i++) in[i] = (i & 1 ? 1e-6f : -1e-6f) * std::pow(1.04f, i);
    for (int i = 0; i < n; i++) v[i] = in[i];
    apply<<<1, n>>>(v);
    if (cudaDeviceSynchronize() != cudaSuccess) return 1;
    for (int i = 0; i < n; i++) {
        double exact = std::tanh((double)in[i]);
        if (!(std::fabs(v[i] - exact) <= 2e-6 * std::fabs(exact))) return std::printf("tanh %g: %g\n", in[i], v[i]), 1;
    }
}
