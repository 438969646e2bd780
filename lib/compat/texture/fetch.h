/* The device functions that read a texture reference. nvcc's built-ins for texture objects take references too. */
#ifndef NVWRAP_TEXTURE_FETCH_H
#define NVWRAP_TEXTURE_FETCH_H

#include "texture.h"

/* The type that a read returns, and the type that tex2Dgather returns for that. Others have none, and do not compile.
 */
template <class T, cudaTextureReadMode Mode> struct nvwrap_texel {
};
template <class T> struct nvwrap_gathered {
};

/* clang-format off */
#define NVWRAP_TEXEL(Stored, Gathered) \
	template <> struct nvwrap_texel<Stored, cudaReadModeElementType> { typedef Stored type; }; \
	template <> struct nvwrap_gathered<Stored> { typedef Gathered type; };
#define NVWRAP_TEXELS(Scalar, Vector) \
	NVWRAP_TEXEL(Scalar, Vector##4) NVWRAP_TEXEL(Vector##1, Vector##4) \
	NVWRAP_TEXEL(Vector##2, Vector##4) NVWRAP_TEXEL(Vector##4, Vector##4)
#define NVWRAP_NORMALIZED_TEXEL(Stored, Read) \
	template <> struct nvwrap_texel<Stored, cudaReadModeNormalizedFloat> { typedef Read type; };
#define NVWRAP_SMALL_TEXELS(Scalar, Vector) \
	NVWRAP_TEXELS(Scalar, Vector) \
	NVWRAP_NORMALIZED_TEXEL(Scalar, float) NVWRAP_NORMALIZED_TEXEL(Vector##1, float1) \
	NVWRAP_NORMALIZED_TEXEL(Vector##2, float2) NVWRAP_NORMALIZED_TEXEL(Vector##4, float4)

NVWRAP_TEXEL(char, char4)
NVWRAP_NORMALIZED_TEXEL(char, float)
NVWRAP_SMALL_TEXELS(signed char, char)
NVWRAP_SMALL_TEXELS(unsigned char, uchar)
NVWRAP_SMALL_TEXELS(short, short)
NVWRAP_SMALL_TEXELS(unsigned short, ushort)
NVWRAP_TEXELS(int, int)
NVWRAP_TEXELS(unsigned int, uint)
NVWRAP_TEXELS(float, float)
#ifndef __LP64__
NVWRAP_TEXELS(long, long)
NVWRAP_TEXELS(unsigned long, ulong)
#endif

#define NVWRAP_LIST(...) __VA_ARGS__
#define NVWRAP_FETCH(name, builtin, Shape, parameters, arguments) \
	template <class T, cudaTextureReadMode Mode> \
	static __device__ __forceinline__ typename nvwrap_texel<T, Mode>::type \
	name(texture<T, cudaTextureType##Shape, Mode> reference, NVWRAP_LIST parameters) \
	{ \
		typename nvwrap_texel<T, Mode>::type value; \
		__nv_tex_surf_handler(builtin, &value, reference, NVWRAP_LIST arguments); \
		return value; \
	}

NVWRAP_FETCH(tex1Dfetch, "__itex1Dfetch", 1D, (int x), (x))
NVWRAP_FETCH(tex1D, "__itex1D", 1D, (float x), (x))
NVWRAP_FETCH(tex2D, "__itex2D", 2D, (float x, float y), (x, y))
NVWRAP_FETCH(tex3D, "__itex3D", 3D, (float x, float y, float z), (x, y, z))
NVWRAP_FETCH(tex1DLayered, "__itex1DLayered", 1DLayered, (float x, int layer), (x, layer))
NVWRAP_FETCH(tex2DLayered, "__itex2DLayered", 2DLayered, (float x, float y, int layer), (x, y, layer))
NVWRAP_FETCH(texCubemap, "__itexCubemap", Cubemap, (float x, float y, float z), (x, y, z))
NVWRAP_FETCH(texCubemapLayered, "__itexCubemapLayered", CubemapLayered,
	     (float x, float y, float z, int layer), (x, y, z, layer))

NVWRAP_FETCH(tex1DLod, "__itex1DLod", 1D, (float x, float level), (x, level))
NVWRAP_FETCH(tex2DLod, "__itex2DLod", 2D, (float x, float y, float level), (x, y, level))
NVWRAP_FETCH(tex3DLod, "__itex3DLod", 3D, (float x, float y, float z, float level), (x, y, z, level))
NVWRAP_FETCH(tex1DLayeredLod, "__itex1DLayeredLod", 1DLayered, (float x, int layer, float level), (x, layer, level))
NVWRAP_FETCH(tex2DLayeredLod, "__itex2DLayeredLod", 2DLayered,
	     (float x, float y, int layer, float level), (x, y, layer, level))
NVWRAP_FETCH(texCubemapLod, "__itexCubemapLod", Cubemap, (float x, float y, float z, float level), (x, y, z, level))
NVWRAP_FETCH(texCubemapLayeredLod, "__itexCubemapLayeredLod", CubemapLayered,
	     (float x, float y, float z, int layer, float level), (x, y, z, layer, level))

NVWRAP_FETCH(tex1DGrad, "__itex1DGrad", 1D, (float x, float dx, float dy), (x, dx, dy))
NVWRAP_FETCH(tex2DGrad, "__itex2DGrad_v2", 2D, (float x, float y, float2 dx, float2 dy), (x, y, &dx, &dy))
NVWRAP_FETCH(tex3DGrad, "__itex3DGrad_v2", 3D, (float x, float y, float z, float4 dx, float4 dy), (x, y, z, &dx, &dy))
NVWRAP_FETCH(tex1DLayeredGrad, "__itex1DLayeredGrad", 1DLayered,
	     (float x, int layer, float dx, float dy), (x, layer, dx, dy))
NVWRAP_FETCH(tex2DLayeredGrad, "__itex2DLayeredGrad_v2", 2DLayered,
	     (float x, float y, int layer, float2 dx, float2 dy), (x, y, layer, &dx, &dy))
NVWRAP_FETCH(texCubemapGrad, "__itexCubemapGrad_v2", Cubemap,
	     (float x, float y, float z, float4 dx, float4 dy), (x, y, z, &dx, &dy))
NVWRAP_FETCH(texCubemapLayeredGrad, "__itexCubemapLayeredGrad_v2", CubemapLayered,
	     (float x, float y, float z, int layer, float4 dx, float4 dy), (x, y, z, layer, &dx, &dy))
/* clang-format on */

template <class T, cudaTextureReadMode Mode>
static __device__ __forceinline__ typename nvwrap_gathered<typename nvwrap_texel<T, Mode>::type>::type
tex2Dgather(texture<T, cudaTextureType2D, Mode> reference, float x, float y, int channel = 0)
{
	typename nvwrap_gathered<typename nvwrap_texel<T, Mode>::type>::type value;

	__nv_tex_surf_handler("__itex2Dgather", &value, reference, x, y, channel);
	return value;
}

#undef NVWRAP_TEXEL
#undef NVWRAP_TEXELS
#undef NVWRAP_NORMALIZED_TEXEL
#undef NVWRAP_SMALL_TEXELS
#undef NVWRAP_LIST
#undef NVWRAP_FETCH

#endif
