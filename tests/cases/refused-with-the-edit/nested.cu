__global__ void child(int *n) { *n = 1; }

__global__ void parent(int *n)
{
    child<<<1, 1>>>(n);
    cudaDeviceSynchronize();
    *n += 1;
}
