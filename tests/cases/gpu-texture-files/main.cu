#include <stdio.h>

extern texture<float> table;
extern texture<float, 2> image;
static texture<float> own;

extern "C" cudaError_t bind_by_name(const char *name, const float *data, size_t size);
cudaError_t bind_table(const float *data, size_t size);
cudaError_t bind_image(cudaArray_t array);
void make_image_sharp();
float read_other_own(const float *data, float *out);

__global__ void read_all(float *out)
{
    out[0] = tex1Dfetch(table, 0);
    out[1] = tex2D(image, 1.0f, 0.5f);
    out[2] = tex1Dfetch(own, 0);
}

static const float *on_device(float value)
{
    float *memory;
    cudaMalloc(&memory, sizeof value);
    cudaMemcpy(memory, &value, sizeof value, cudaMemcpyHostToDevice);
    return memory;
}

static void report(float *out)
{
    read_all<<<1, 1>>>(out);
    cudaDeviceSynchronize();
    printf("%g %g %g, ", out[0], out[1], out[2]);
}

int main()
{
    const float pixels[] = {10, 20};
    float *out;
    cudaArray_t array;
    if (cudaHostAlloc(&out, 3 * sizeof(float), cudaHostAllocMapped) != cudaSuccess) return 77;
    cudaMallocArray(&array, &image.channelDesc, 2, 1);
    cudaMemcpy2DToArray(array, 0, 0, pixels, sizeof pixels, sizeof pixels, 1, cudaMemcpyHostToDevice);

    cudaBindTexture(0, own, on_device(3));
    printf("%g, ", read_other_own(on_device(4), out));
    bind_by_name("table", on_device(1), sizeof(float));
    bind_image(array);
    report(out);
    bind_table(on_device(2), sizeof(float));
    make_image_sharp();
    report(out);
    puts(cudaGetErrorName(cudaGetLastError()));
}
