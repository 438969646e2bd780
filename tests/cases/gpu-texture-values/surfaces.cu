#include "expect.h"

surface<void, 1> row;
surface<void, 2> canvas;
namespace deep { surface<void, 3> block; }
surface<void, cudaSurfaceType2DLayered> sheets;
texture<float, 2> picture;

__global__ void paint()
{
    const int x = threadIdx.x, y = threadIdx.y;
    float old;
    surf2Dread(&old, canvas, x * sizeof(float), y);
    surf2Dwrite(old * 2 + x, canvas, x * sizeof(float), y);
    if (x || y) return;
    surf1Dwrite(-2.5, row, sizeof(double));
    surf3Dwrite(make_uchar4(1, 2, 3, 4), deep::block, 4, 1, 1);
    surf2DLayeredwrite(short(-9), sheets, 2, 0, 1);
}

__global__ void look(float *out)
{
    for (int i = 0; i < 16; i++) out[i] = tex2D(picture, i % 4, i / 4);
    out[16] = surf1Dread<double>(row, sizeof(double));
    out[17] = surf3Dread<uchar4>(deep::block, 4, 1, 1).z;
    out[18] = surf2DLayeredread<short>(sheets, 2, 0, 1);
    out[19] = surf2Dread<float>(canvas, 400, 0, cudaBoundaryModeZero);
    out[20] = surf2Dread<float>(canvas, 400, 0, cudaBoundaryModeClamp);
}

int main()
{
    float *out = results(21), ramp[16];
    const int2 pairs[2] = {};
    const uchar4 colours[8] = {};
    const short shorts[8] = {};
    for (int i = 0; i < 16; i++) ramp[i] = i + 1;

    const cudaArray_t image = array_of(ramp, 4, 4, 0, cudaArraySurfaceLoadStore);
    const surfaceReference *found;
    OK(cudaGetSurfaceReference(&found, &canvas));
    OK(cudaBindSurfaceToArray(found, image, &picture.channelDesc));
    OK(cudaBindTextureToArray(picture, image));
    OK(cudaBindSurfaceToArray(row, array_of(pairs, 2, 0, 0, cudaArraySurfaceLoadStore)));
    OK(cudaBindSurfaceToArray(deep::block, array_of(colours, 2, 2, 2, cudaArraySurfaceLoadStore)));
    OK(cudaBindSurfaceToArray(sheets, array_of(shorts, 2, 2, 2, cudaArraySurfaceLoadStore | cudaArrayLayered)));
    paint<<<1, dim3(4, 4)>>>();
    look<<<1, 1>>>(out);
    finish();
    for (int i = 0; i < 16; i++) EXPECT(out[i], ramp[i] * 2 + i % 4);
    const float want[] = {-2.5f, 3, -9, 0, out[3]};
    for (int i = 0; i < 5; i++) EXPECT(out[16 + i], want[i]);
    return failures != 0;
}
