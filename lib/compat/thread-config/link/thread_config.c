/* For objects that called the functions with no declaration, as C allows, or with one of their own. */
#include <cuda_runtime_api.h>

#include "../../shared/portable.h"

NVWRAP_WEAK(cudaError_t, cudaThreadGetLimit, (size_t * value, enum cudaLimit limit))
{
	return cudaDeviceGetLimit(value, limit);
}

NVWRAP_WEAK(cudaError_t, cudaThreadSetLimit, (enum cudaLimit limit, size_t value))
{
	return cudaDeviceSetLimit(limit, value);
}

NVWRAP_WEAK(cudaError_t, cudaThreadGetCacheConfig, (enum cudaFuncCache * config))
{
	return cudaDeviceGetCacheConfig(config);
}

NVWRAP_WEAK(cudaError_t, cudaThreadSetCacheConfig, (enum cudaFuncCache config))
{
	return cudaDeviceSetCacheConfig(config);
}
