#include <cmath>
#include <cstdio>
#include <cuda_fp16.h>

__device__ int own_calls;
__constant__ float input[3];

struct Results {
    double sum;
    float float_sum, largest, saturated, one;
    int count, product, high, rounded, truncated;
} expected = {64 * 2.75, 64 * 2.75f, 63, 1, 1, 64, -42, 4, 3, 2};
__device__ Results results;

__device__ double atomicAdd(double *address, double value)
{
    unsigned long long *bits = (unsigned long long *)address, seen = *bits, assumed;
    atomicAdd(&own_calls, 1);
    do {
        assumed = seen;
        seen = atomicCAS(bits, assumed, __double_as_longlong(value + __longlong_as_double(assumed)));
    } while (seen != assumed);
    return __longlong_as_double(seen);
}

__device__ __half atomicAdd(__half *address, __half) { return *address; }

// Right for values that are not negative.
static __device__ float atomicMax(float *address, float value)
{
    return int_as_float(atomicMax((int *)address, float_as_int(value)));
}

__global__ void run()
{
    atomicAdd(&results.sum, input[0]);
    atomicAdd(&results.float_sum, input[0]);
    atomicAdd(&results.count, 1);
    atomicMax(&results.largest, threadIdx.x);
    syncthreads();
    results.saturated = saturate(input[0]);
    results.one = int_as_float(0x3f800000);
    results.product = mul24((int)input[1], (int)input[2]);
    results.high = mulhi(1 << 30, 16);
    results.rounded = float2int(input[0], cudaRoundNearest);
    results.truncated = float2int(input[0]);
}

#define SAME(field) \
    if (got.field != expected.field) wrong = std::printf(#field " is %g, not %g\n", (double)got.field, (double)expected.field)

int main()
{
    if (cudaFree(0) != cudaSuccess) return 77;
    float values[] = {2.75f, -6, 7};
    Results got = {};
    int calls = 0, wrong = 0;
    cudaError_t status = cudaMemcpyToSymbol("input", values, sizeof values);
    run<<<1, 64>>>();
    if (!status) status = cudaThreadSynchronize();
    if (!status) status = cudaMemcpyFromSymbol(&got, "results", sizeof got);
    if (!status) status = cudaMemcpyFromSymbol(&calls, own_calls, sizeof calls);
    if (status) return std::printf("%s\n", cudaGetErrorString(status)), 1;
    SAME(sum); SAME(float_sum); SAME(largest); SAME(saturated); SAME(one);
    SAME(count); SAME(product); SAME(high); SAME(rounded); SAME(truncated);
    if (calls != 64) wrong = std::printf("the project's atomicAdd ran %d times, not 64\n", calls);
    return wrong != 0;
}
