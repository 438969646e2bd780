__device__ int answer;

__global__ void child()
{
	answer = 7;
}

__global__ void parent()
{
	child<<<1, 1>>>();
}

int main()
{
	size_t heap = 0;
	int seen = 0;

	if (cudaDeviceSetLimit(cudaLimitDevRuntimeSyncDepth, 4) || cudaDeviceSetLimit(cudaLimitMallocHeapSize, 32 << 20))
		return 1;
	parent<<<1, 1>>>();
	cudaMemcpyFromSymbol(&seen, answer, sizeof seen);
	cudaDeviceGetLimit(&heap, cudaLimitMallocHeapSize);
	return cudaGetLastError() || seen != 7 || heap != 32 << 20;
}
