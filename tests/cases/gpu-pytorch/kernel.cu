__global__ void triple_kernel(float *values, int count)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) values[i] *= 3;
}

int triple_on_gpu(float *values, int count)
{
    triple_kernel<<<(count + 255) / 256, 256>>>(values, count);
    return cudaThreadSynchronize();
}
