#include <cstdio>

#ifndef NAME
#define NAME small
#endif

static __global__ void saxpy(int n, float a, const float *x, float *y)
{
	int i = blockIdx.x * blockDim.x + threadIdx.x;

	if (i < n)
		y[i] += a * x[i];
}

void NAME(int n, const float *x, float *y)
{
	saxpy<<<(n + 255) / 256, 256>>>(n, 2, x, y);
	std::printf("%s\n", cudaGetErrorString(cudaDeviceSynchronize()));
}
