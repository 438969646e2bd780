#include <cuda_texture_types.h>
#include <surface_functions.h>

texture<float4, 1> line;
texture<uchar4, 2, cudaReadModeNormalizedFloat> plane;
texture<int, 3> volume;
texture<short2, cudaTextureType1DLayered> lines;
texture<unsigned, cudaTextureType2DLayered> planes;
texture<float, cudaTextureTypeCubemap> cube;
texture<float, cudaTextureTypeCubemapLayered> cubes;
surface<void, cudaSurfaceType1DLayered> rows;
surface<void, cudaSurfaceTypeCubemap> box;
surface<void, cudaSurfaceTypeCubemapLayered> boxes;

__global__ void sample(float *out, float x, int i, float2 d2, float4 d4)
{
    *out++ = tex1Dfetch(line, i).w + tex1D(line, x).x + tex1DLod(line, x, x).x + tex1DGrad(line, x, x, x).x;
    *out++ = tex2D(plane, x, x).x + tex2DLod(plane, x, x, x).x + tex2DGrad(plane, x, x, d2, d2).x;
    *out++ = tex2Dgather(plane, x, x, 2).x;
    *out++ = tex3D(volume, x, x, x) + tex3DLod(volume, x, x, x, x) + tex3DGrad(volume, x, x, x, d4, d4);
    *out++ = tex1DLayered(lines, x, i).y + tex1DLayeredLod(lines, x, i, x).y + tex1DLayeredGrad(lines, x, i, x, x).y;
    *out++ = tex2DLayered(planes, x, x, i) + tex2DLayeredLod(planes, x, x, i, x) + tex2DLayeredGrad(planes, x, x, i, d2, d2);
    *out++ = texCubemap(cube, x, x, x) + texCubemapLod(cube, x, x, x, x) + texCubemapGrad(cube, x, x, x, d4, d4);
    *out++ = texCubemapLayered(cubes, x, x, x, i) + texCubemapLayeredLod(cubes, x, x, x, i, x);
    *out++ = texCubemapLayeredGrad(cubes, x, x, x, i, d4, d4);
    surf1DLayeredwrite(surfCubemapread<float4>(box, i, i, i), rows, i, i);
    surfCubemapLayeredwrite(surf1DLayeredread<char>(rows, i, i), boxes, i, i, i);
}

void launch(void **arguments)
{
    cudaLaunchKernel(sample, 1, 1, arguments);
}
