#include "expect.h"
#include <thread>
#include <vector>

enum { count = 1024 };
static float ramp[count];
static float *out;

texture<float> line, never_read;
texture<float, 2> plane;
texture<int, 2> integers;
static texture<float> tex; // also the name of a PTX instruction
namespace { texture<float> unnamed; }
namespace outer { namespace inner { texture<float> line; } }
template <class T> struct holder { static texture<T> member; };
template <class T> texture<T> holder<T>::member;

static texture<float> &choose(bool nested) { return nested ? outer::inner::line : tex; }
template <class T> cudaError_t attach(const texture<T> &reference, const T *data) { return cudaBindTexture(0, reference, data); }
__device__ __noinline__ float by_value(texture<float> reference, int i) { return tex1Dfetch(reference, i); }

__global__ void fetch(float *out, int i) { *out = tex1Dfetch(line, i); }
__global__ void sample(float *out, float x, float y) { *out = tex2D(plane, x, y); }
__global__ void sample_integer(float *out) { *out = tex2D(integers, 0, 0); }
__global__ void fetch_each(float *out, cudaTextureObject_t object)
{
    out[0] = by_value(tex, 0);
    out[1] = by_value(unnamed, 0);
    out[2] = tex1Dfetch(outer::inner::line, 0);
    out[3] = tex1Dfetch(holder<float>::member, 0);
    out[4] = tex1Dfetch<float>(object, 0);
}

static float fetched(int i, float *result = out)
{
    fetch<<<1, 1>>>(result, i);
    finish();
    return *result;
}

static float sampled(float x, float y)
{
    sample<<<1, 1>>>(out, x, y);
    finish();
    return *out;
}

static void declarations()
{
    cudaResourceDesc resource = cudaResourceDesc();
    cudaTextureDesc settings = cudaTextureDesc();
    cudaTextureObject_t object;
    resource.resType = cudaResourceTypeLinear;
    resource.res.linear.devPtr = upload(ramp + 4, 1);
    resource.res.linear.desc = line.channelDesc;
    resource.res.linear.sizeInBytes = sizeof(float);
    OK(cudaCreateTextureObject(&object, &resource, &settings, 0));
    OK(attach(choose(false), upload(ramp, 1)));
    OK(attach(unnamed, upload(ramp + 1, 1)));
    OK(attach(choose(true), upload(ramp + 2, 1)));
    OK(attach(holder<float>::member, upload(ramp + 3, 1)));
    OK(attach(never_read, upload(ramp, 1)));
    fetch_each<<<1, 1>>>(out, object);
    finish();
    for (int i = 0; i < 5; i++) EXPECT(out[i], ramp[i]);
}

static void offsets()
{
    const float *data = upload(ramp, count);
    size_t offset = 0, again = 0;
    OK(cudaBindTexture(&offset, line, data + 131, 10 * sizeof(float)));
    OK(cudaGetTextureAlignmentOffset(&again, line));
    EXPECT(offset > 0 && again == offset, true);
    EXPECT(fetched(offset / sizeof(float) + 9), ramp[140]);
    EXPECT(fetched(offset / sizeof(float) + 10), 0);

    OK(cudaBindTexture2D(&offset, plane, data + 8, 12, 2, 256 * sizeof(float)));
    EXPECT(sampled(offset / sizeof(float) + 3, 1), ramp[8 + 256 + 3]);

    // With no size given, the texture ends where the allocation does.
    OK(cudaBindTexture(0, line, data));
    EXPECT(fetched(count - 1), ramp[count - 1]);
    EXPECT(fetched(count), 0);

    OK(cudaUnbindTexture(line));
    OK(cudaUnbindTexture(line));
    EXPECT(cudaGetTextureAlignmentOffset(&offset, line), cudaErrorInvalidTextureBinding);
    cudaGetLastError();
}

// Each queued launch keeps the binding that it was launched with.
static void rebinding_in_flight()
{
    float *data[32];
    for (int i = 0; i < 32; i++) data[i] = upload(ramp + i, 1);
    for (int i = 0; i < 32; i++) {
        OK(cudaBindTexture(0, line, data[i], sizeof(float)));
        fetch<<<1, 1>>>(out + i, 0);
        OK(cudaUnbindTexture(line));
    }
    finish();
    for (int i = 0; i < 32; i++) EXPECT(out[i], ramp[i]);
}

static void settings_changed_after_binding()
{
    OK(cudaBindTextureToArray(plane, array_of(ramp, 4, 4)));
    EXPECT(sampled(1, 0.5f), ramp[1]);
    plane.filterMode = cudaFilterModeLinear;
    EXPECT(sampled(1, 0.5f), (ramp[0] + ramp[1]) / 2);

    float x = 1.375f, y = 0.125f;
    void *arguments[] = {&out, &x, &y};
    plane.normalized = true;
    plane.addressMode[0] = cudaAddressModeWrap;
    OK(cudaLaunchKernel((const void *)sample, 1, 1, arguments, 0, 0));
    finish();
    EXPECT(*out, ramp[1]);

    plane.addressMode[0] = cudaAddressModeClamp;
    std::thread([=] { EXPECT(sampled(x, y), ramp[3]); }).join();
}

static void refusals()
{
    const float *data = upload(ramp, count);
    const textureReference stranger = textureReference();
    EXPECT(cudaBindTexture(0, line, data + 1, 4), cudaErrorInvalidValue);
    EXPECT(cudaGetLastError(), cudaErrorInvalidValue);
    EXPECT(cudaBindTexture(0, line, data, cudaCreateChannelDesc<float3>()), cudaErrorInvalidChannelDescriptor);
    EXPECT(cudaBindTexture(0, line, data, cudaCreateChannelDesc<int>()), cudaErrorInvalidValue);
    EXPECT(cudaBindTextureToArray(integers, array_of(ramp, 1, 1), integers.channelDesc), cudaErrorInvalidValue);
    EXPECT(cudaBindTexture2D(0, plane, data, 0, 4, 512), cudaErrorInvalidValue);
    EXPECT(cudaBindTexture(0, &stranger, data, &line.channelDesc), cudaErrorInvalidTexture);
    EXPECT(cudaGetLastError() != cudaSuccess, true);

    const int seven = 7;
    OK(cudaBindTextureToArray(integers, array_of(&seven, 1, 1)));
    integers.filterMode = cudaFilterModeLinear;
    *out = -1;
    sample_integer<<<1, 1>>>(out);
    EXPECT(cudaGetLastError() != cudaSuccess, true);
    finish();
    EXPECT(*out, -1);
    integers.filterMode = cudaFilterModePoint;
    sample_integer<<<1, 1>>>(out);
    finish();
    EXPECT(*out, 7);
}

static void each_device()
{
    int devices;
    std::vector<std::thread> threads;
    OK(cudaGetDeviceCount(&devices));
    for (int device = 0; device < devices; device++)
        threads.emplace_back([=] {
            OK(cudaSetDevice(device));
            OK(cudaBindTexture(0, line, upload(ramp + device, 1)));
        });
    for (std::thread &thread : threads) thread.join();
    for (int device = devices; device--;) {
        OK(cudaSetDevice(device));
        EXPECT(fetched(0, results(1)), ramp[device]);
    }
}

static void after_reset()
{
    size_t offset;
    OK(cudaDeviceReset());
    EXPECT(cudaGetTextureAlignmentOffset(&offset, line), cudaErrorInvalidTextureBinding);
    cudaGetLastError();
    out = results(1);
    OK(cudaBindTexture(0, line, upload(ramp + 50, 1)));
    EXPECT(fetched(0), ramp[50]);
}

int main()
{
    out = results(32);
    for (int i = 0; i < count; i++) ramp[i] = i + 1;
    declarations();
    offsets();
    rebinding_in_flight();
    settings_changed_after_binding();
    refusals();
    each_device();
    after_reset();
    return failures != 0;
}
