texture<int> numbers;

__global__ void fetch(int *out) { *out = tex1Dfetch(numbers, 0) + 1; }

// Returns value + 1 by way of the texture, -1 with no GPU, or -2 if the texture is not found by name.
extern "C" int successor(int value)
{
    const textureReference *reference;
    int *memory, result = 0;
    if (cudaGetTextureReference(&reference, "numbers") != cudaSuccess) return -2;
    if (cudaMalloc(&memory, 2 * sizeof(int)) != cudaSuccess) return -1;
    cudaMemcpy(memory, &value, sizeof value, cudaMemcpyHostToDevice);
    cudaBindTexture(0, reference, memory, &reference->channelDesc);
    fetch<<<1, 1>>>(memory + 1);
    cudaMemcpy(&result, memory + 1, sizeof result, cudaMemcpyDeviceToHost);
    cudaFree(memory);
    return result;
}
