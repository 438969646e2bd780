extern texture<float, 2> image;
static texture<float> own;

cudaError_t bind_image(cudaArray_t array) { return cudaBindTextureToArray(image, array); }
void make_image_sharp() { image.filterMode = cudaFilterModePoint; }

static __global__ void read_own(float *out) { *out = tex1Dfetch(own, 0); }

float read_other_own(const float *data, float *out)
{
    cudaBindTexture(0, own, data);
    read_own<<<1, 1>>>(out);
    cudaDeviceSynchronize();
    return *out;
}
