/*
 * The limit reserved room for kernels that wait for their children. Since CUDA 12 no such kernel compiles, so any depth
 * is enough, yet setting it fails and leaves an error for the next check of a launch.
 */
#if defined(__CUDACC__) && !defined(CUDA_FORCE_CDP1_IF_SUPPORTED) && !defined(cudaDeviceSetLimit)
inline cudaError_t nvwrap_set_limit(cudaLimit limit, size_t value)
{
	return limit == cudaLimitDevRuntimeSyncDepth ? cudaSuccess : cudaDeviceSetLimit(limit, value);
}
#define cudaDeviceSetLimit nvwrap_set_limit
#endif
