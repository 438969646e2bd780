#include <cuda_runtime_api.h>

cudaError_t bind_by_name(const char *name, const float *data, size_t size)
{
	const struct textureReference *reference;
	cudaError_t error = cudaGetTextureReference(&reference, name);

	return error ? error : cudaBindTexture(0, reference, data, &reference->channelDesc, size);
}
