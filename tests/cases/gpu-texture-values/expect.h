// Checks for the texture cases. A program ends with `return failures != 0`.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static int failures;

#define EXPECT_NEAR(got, want, tolerance) expect_near(got, want, tolerance, #got, __LINE__)
#define EXPECT(got, want) EXPECT_NEAR(got, want, 0)
#define OK(call) EXPECT(call, cudaSuccess)

static inline void expect_near(double got, double want, double tolerance, const char *what, int line)
{
    if (!(fabs(got - want) <= tolerance) && failures++ < 30)
        printf("line %d: %s is %g, not %g\n", line, what, got, want);
}

// Memory that kernels write and the host reads. Skips the case on a machine with no GPU.
static inline float *results(int count)
{
    float *memory;
    if (cudaHostAlloc(&memory, count * sizeof(float), cudaHostAllocMapped) != cudaSuccess) exit(77);
    return memory;
}

static inline void finish()
{
    OK(cudaGetLastError());
    OK(cudaDeviceSynchronize());
}

template <class T> T *upload(const T *host, size_t count)
{
    T *device = 0;
    OK(cudaMalloc(&device, count * sizeof(T)));
    OK(cudaMemcpy(device, host, count * sizeof(T), cudaMemcpyHostToDevice));
    return device;
}

template <class T> void fill(cudaArray_t array, const T *host, size_t width, size_t height, size_t depth)
{
    cudaMemcpy3DParms copy = cudaMemcpy3DParms();
    copy.srcPtr = make_cudaPitchedPtr(const_cast<T *>(host), width * sizeof(T), width, height ? height : 1);
    copy.dstArray = array;
    copy.extent = make_cudaExtent(width, height ? height : 1, depth ? depth : 1);
    copy.kind = cudaMemcpyHostToDevice;
    OK(cudaMemcpy3D(&copy));
}

template <class T> cudaArray_t array_of(const T *host, size_t width, size_t height = 0, size_t depth = 0, unsigned flags = 0)
{
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<T>();
    cudaArray_t array = 0;
    OK(cudaMalloc3DArray(&array, &format, make_cudaExtent(width, height, depth), flags));
    fill(array, host, width, height, depth);
    return array;
}
