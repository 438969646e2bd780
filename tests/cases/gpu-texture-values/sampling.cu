#include "expect.h"

enum { size = 4, points = 61 };
static float ramp[12 * size * size];
static float *out;

texture<float, 1> line;
texture<float, 2> plane;
texture<float, 3> volume;

// Steps of 1/4 texel, off the texel edges and well outside the image on both sides.
__host__ __device__ float position(int point, int axis) { return (point * (2 * axis + 1) % points - 24) * 0.25f + 0.125f; }

__global__ void sample(float *out, int dimensions, float scale)
{
    const int i = threadIdx.x;
    const float x = position(i, 0) * scale, y = position(i, 1) * scale, z = position(i, 2) * scale;
    out[i] = dimensions == 1 ? tex1D(line, x) : dimensions == 2 ? tex2D(plane, x, y) : tex3D(volume, x, y, z);
}

// The texel that an index reaches, or -1 for the border.
static int reach(int index, cudaTextureAddressMode mode)
{
    const int folded = (index % (2 * size) + 2 * size) % (2 * size);
    if (mode == cudaAddressModeWrap) return folded % size;
    if (mode == cudaAddressModeMirror) return folded < size ? folded : 2 * size - 1 - folded;
    if (index >= 0 && index < size) return index;
    return mode == cudaAddressModeBorder ? -1 : index < 0 ? 0 : size - 1;
}

static float on_cpu(const textureReference &settings, int point, int axis, int texel)
{
    if (axis < 0) return ramp[texel];
    const bool blend = settings.filterMode == cudaFilterModeLinear;
    const float at = position(point, axis) - (blend ? 0.5f : 0), fraction = blend ? at - floorf(at) : 0;
    float sum = 0;
    for (int side = 0; side < 2; side++) {
        const int index = reach((int)floorf(at) + side, settings.addressMode[axis]);
        if (index >= 0) sum += (side ? fraction : 1 - fraction) * on_cpu(settings, point, axis - 1, texel * size + index);
    }
    return sum;
}

template <int Dimensions, class Bind> void every_mode(texture<float, Dimensions> &image, Bind bind)
{
    for (int mode = 0; mode < 16; mode++) {
        image.normalized = mode & 1;
        image.filterMode = cudaTextureFilterMode(mode >> 1 & 1);
        // Wrap and mirror, the even modes, need normalized coordinates.
        for (int axis = 0; axis < 3; axis++)
            image.addressMode[axis] = cudaTextureAddressMode((mode / 4 + axis) % 4 | !image.normalized);
        OK(bind());
        sample<<<1, points>>>(out, Dimensions, image.normalized ? 1.0f / size : 1);
        finish();
        for (int i = 0; i < points; i++) EXPECT_NEAR(out[i], on_cpu(image, i, Dimensions - 1, 0), 0.2);
    }
}

static void filter_and_address_modes()
{
    float *pitched;
    size_t pitch;
    const size_t row = size * sizeof(float);
    OK(cudaMallocPitch(&pitched, &pitch, row, size));
    OK(cudaMemcpy2D(pitched, pitch, ramp, row, row, size, cudaMemcpyHostToDevice));

    every_mode(line, [] { return cudaBindTextureToArray(line, array_of(ramp, size)); });
    every_mode(plane, [] { return cudaBindTextureToArray(plane, array_of(ramp, size, size), plane.channelDesc); });
    every_mode(plane, [=] { return cudaBindTexture2D(0, plane, pitched, size, size, pitch); });
    every_mode(volume, [] { return cudaBindTextureToArray(volume, array_of(ramp, size, size, size)); });
}

texture<char> chars;
texture<uchar4, 1, cudaReadModeNormalizedFloat> colours;
texture<short2, 1, cudaReadModeNormalizedFloat> levels;
texture<unsigned> words;
texture<int2> doubles;
texture<float4> quads;
texture<float> halves;
texture<unsigned char, 2, cudaReadModeNormalizedFloat> grey(0, cudaFilterModeLinear);

__global__ void read_formats(float *out)
{
    const int2 parts = tex1Dfetch(doubles, 1);
    out[0] = tex1Dfetch(chars, 1);
    out[1] = tex1Dfetch(colours, 0).z;
    out[2] = tex1Dfetch(levels, 0).y;
    out[3] = tex1Dfetch<unsigned>(words, 0) == 0xfffffffeU;
    out[4] = __hiloint2double(parts.y, parts.x);
    out[5] = tex1Dfetch(quads, 2).w;
    out[6] = tex1Dfetch(halves, 1);
    out[7] = tex2D(grey, 1.0f, 0.5f);
}

static void formats()
{
    const char signed_bytes[] = {1, -7};
    const unsigned char bytes[] = {0, 102, 51, 255};
    const short shorts[] = {0, -32767};
    const unsigned word = 0xfffffffeU;
    const double wide[] = {1, -2.75};
    const unsigned short one_and_three[] = {0x3c00, 0x4200};

    OK(cudaBindTexture(0, chars, upload(signed_bytes, 2)));
    OK(cudaBindTexture(0, colours, upload(bytes, 4)));
    OK(cudaBindTexture(0, levels, upload(shorts, 2)));
    OK(cudaBindTexture(0, words, upload(&word, 1)));
    OK(cudaBindTexture(0, doubles, upload(wide, 2), cudaCreateChannelDesc<int2>()));
    OK(cudaBindTexture(0, quads, upload(ramp, 16)));
    OK(cudaBindTexture(0, halves, upload(one_and_three, 2), cudaCreateChannelDescHalf()));
    OK(cudaBindTextureToArray(grey, array_of(bytes, 2, 2)));
    read_formats<<<1, 1>>>(out);
    finish();
    const float want[] = {-7, 0.2f, -1, 1, -2.75f, ramp[11], 3, 0.2f};
    for (int i = 0; i < 8; i++) EXPECT_NEAR(out[i], want[i], 1e-4);
}

texture<float, cudaTextureType1DLayered> lines;
texture<float, cudaTextureType2DLayered> planes;
texture<float, cudaTextureTypeCubemap> cube(1);
texture<float, cudaTextureTypeCubemapLayered> cubes(1);
texture<float, 2> gathered, pyramid(1);

__global__ void read_shapes(float *out)
{
    out[0] = tex1DLayered(lines, 1.5f, 2);
    out[1] = tex2DLayered(planes, 1.5f, 2.5f, 3);
    out[2] = texCubemap(cube, 0, -1, 0);
    out[3] = texCubemapLayered(cubes, 0, 0, 1, 1);
    out[4] = tex2Dgather(gathered, 1, 1).y;
    out[5] = tex2DLod(pyramid, 0.75f, 0.75f, 1);
    out[6] = tex2DGrad(pyramid, 0.75f, 0.75f, make_float2(0.5f, 0), make_float2(0, 0.5f));
}

static void shapes()
{
    cudaMipmappedArray_t mipmaps;
    OK(cudaMallocMipmappedArray(&mipmaps, &pyramid.channelDesc, make_cudaExtent(size, size, 0), 2));
    for (int level = 0; level < 2; level++) {
        cudaArray_t array;
        OK(cudaGetMipmappedArrayLevel(&array, mipmaps, level));
        fill(array, ramp + 100 * level, size >> level, size >> level, 0);
    }
    pyramid.maxMipmapLevelClamp = 1;
    OK(cudaBindTextureToMipmappedArray(pyramid, mipmaps));
    OK(cudaBindTextureToArray(lines, array_of(ramp, size, 0, 3, cudaArrayLayered)));
    OK(cudaBindTextureToArray(planes, array_of(ramp, size, size, 4, cudaArrayLayered)));
    OK(cudaBindTextureToArray(cube, array_of(ramp, 1, 1, 6, cudaArrayCubemap)));
    OK(cudaBindTextureToArray(cubes, array_of(ramp, 1, 1, 12, cudaArrayCubemap | cudaArrayLayered)));
    OK(cudaBindTextureToArray(gathered, array_of(ramp, size, size, 0, cudaArrayTextureGather)));
    read_shapes<<<1, 1>>>(out);
    finish();
    const int texel[] = {2 * size + 1, (3 * size + 2) * size + 1, 3, 6 + 4, size + 1, 103, 103};
    for (int i = 0; i < 7; i++) EXPECT(out[i], ramp[texel[i]]);
}

int main()
{
    out = results(points);
    for (size_t i = 0; i < sizeof ramp / sizeof *ramp; i++) ramp[i] = i + 1;
    filter_and_address_modes();
    formats();
    shapes();
    return failures != 0;
}
