/* The device functions that read and write a surface reference, through nvcc's built-ins for surface objects. */
#ifndef NVWRAP_SURFACE_ACCESS_H
#define NVWRAP_SURFACE_ACCESS_H

#include "surface.h"

/* A surface moves bytes, so any type of these sizes will do. */
template <size_t Size> struct nvwrap_surface_bits;

/* clang-format off */
template <> struct nvwrap_surface_bits<1> { unsigned char bits; };
template <> struct nvwrap_surface_bits<2> { unsigned short bits; };
template <> struct nvwrap_surface_bits<4> { unsigned int bits; };
template <> struct nvwrap_surface_bits<8> { uint2 bits; };
template <> struct nvwrap_surface_bits<16> { uint4 bits; };

#define NVWRAP_LIST(...) __VA_ARGS__
#define NVWRAP_SURFACE_PARAMETERS(Shape, coordinates) \
	surface<void, cudaSurfaceType##Shape> reference, NVWRAP_LIST coordinates, \
	cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap
#define NVWRAP_SURFACE(Shape, coordinates, arguments) \
	template <class T> \
	static __device__ __forceinline__ void surf##Shape##read(T *value, NVWRAP_SURFACE_PARAMETERS(Shape, coordinates)) \
	{ \
		nvwrap_surface_bits<sizeof(T)> raw; \
		__nv_tex_surf_handler("__isurf" #Shape "read", &raw.bits, reference, NVWRAP_LIST arguments, mode); \
		memcpy(value, &raw.bits, sizeof(T)); \
	} \
	template <class T> \
	static __device__ __forceinline__ T surf##Shape##read(NVWRAP_SURFACE_PARAMETERS(Shape, coordinates)) \
	{ \
		T value; \
		surf##Shape##read(&value, reference, NVWRAP_LIST arguments, mode); \
		return value; \
	} \
	template <class T> \
	static __device__ __forceinline__ void surf##Shape##write(T value, NVWRAP_SURFACE_PARAMETERS(Shape, coordinates)) \
	{ \
		nvwrap_surface_bits<sizeof(T)> raw; \
		memcpy(&raw.bits, &value, sizeof(T)); \
		__nv_tex_surf_handler("__isurf" #Shape "write_v2", &raw.bits, reference, NVWRAP_LIST arguments, mode); \
	}

NVWRAP_SURFACE(1D, (int x), (x))
NVWRAP_SURFACE(2D, (int x, int y), (x, y))
NVWRAP_SURFACE(3D, (int x, int y, int z), (x, y, z))
NVWRAP_SURFACE(1DLayered, (int x, int layer), (x, layer))
NVWRAP_SURFACE(2DLayered, (int x, int y, int layer), (x, y, layer))
NVWRAP_SURFACE(Cubemap, (int x, int y, int face), (x, y, face))
NVWRAP_SURFACE(CubemapLayered, (int x, int y, int layer_face), (x, y, layer_face))
/* clang-format on */

#undef NVWRAP_LIST
#undef NVWRAP_SURFACE_PARAMETERS
#undef NVWRAP_SURFACE

#endif
