#include <cutil.h>

#include "count.h"

__global__ void count(const unsigned char *bytes, int size, unsigned *bins)
{
	int i = blockIdx.x * blockDim.x + threadIdx.x;

	if (i < size)
		atomicAdd(&bins[bytes[i]], 1);
}

const char *gpu_problem()
{
	int gpus;
	cudaError_t status = cudaGetDeviceCount(&gpus);

	return status == cudaSuccess ? NULL : cudaGetErrorString(status);
}

void count_on_gpu(const unsigned char *bytes, int size, unsigned *bins)
{
	unsigned char *d_bytes;
	unsigned *d_bins;

	CUDA_SAFE_CALL(cudaMalloc((void **)&d_bytes, size));
	CUDA_SAFE_CALL(cudaMalloc((void **)&d_bins, BINS * sizeof *bins));
	CUDA_SAFE_CALL(cudaMemcpy(d_bytes, bytes, size, cudaMemcpyHostToDevice));
	CUDA_SAFE_CALL(cudaMemset(d_bins, 0, BINS * sizeof *bins));
	count<<<(size + 255) / 256, 256>>>(d_bytes, size, d_bins);
	CUDA_SAFE_CALL(cudaGetLastError());
	CUDA_SAFE_CALL(cudaThreadSynchronize());
	CUDA_SAFE_CALL(cudaMemcpy(bins, d_bins, BINS * sizeof *bins, cudaMemcpyDeviceToHost));
	cudaFree(d_bytes);
	cudaFree(d_bins);
}
