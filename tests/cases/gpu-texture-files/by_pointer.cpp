#include <cuda_runtime.h>

const textureReference *table_reference();

cudaError_t bind_table(const float *data, size_t size)
{
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    return cudaBindTexture(0, table_reference(), data, &format, size);
}
