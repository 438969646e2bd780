#include <assert.h>
#include <cuda_runtime_api.h>

const void *image_symbol(void);
int unbind(const void *reference);

int main(void)
{
	const struct textureReference *by_symbol, *by_name;

	assert(cudaGetTextureReference(&by_symbol, image_symbol()) == cudaSuccess);
	assert(cudaGetTextureReference(&by_name, "image") == cudaSuccess);
	assert(by_symbol == image_symbol() && by_name == by_symbol);
	assert(by_name->normalized && by_name->filterMode == cudaFilterModeLinear);
	assert(by_name->addressMode[2] == cudaAddressModeWrap);

	assert(cudaGetTextureReference(&by_name, "table::steps") == cudaSuccess);
	assert(by_name->channelDesc.w == 16 && by_name->channelDesc.f == cudaChannelFormatKindSigned);

	assert(cudaGetTextureReference(&by_name, "absent") == cudaErrorInvalidTexture);
	assert(cudaGetTextureReference(&by_name, "twice") == cudaErrorDuplicateTextureName);

	/* With no GPU, a call on a real texture reports what any other call would. */
	assert(unbind(by_symbol) == (int)cudaFree(0));
	assert(unbind(&by_name) == cudaErrorInvalidTexture);
	return 0;
}
