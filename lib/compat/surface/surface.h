/* The surface<> template, and binding one. */
#ifndef NVWRAP_SURFACE_SURFACE_H
#define NVWRAP_SURFACE_SURFACE_H

#include "../texture/module.h"
#include "api.h"

template <class T, int Shape = cudaSurfaceType1D> struct __device_builtin_surface_type__ surface : surfaceReference {
	__host__ surface(cudaChannelFormatDesc format = cudaCreateChannelDesc<T>())
	{
		channelDesc = format;
	}
};

/* Accesses are in bytes, so the array's own format is the only one that counts. */
static inline cudaError_t cudaBindSurfaceToArray(const surfaceReference &reference, cudaArray_const_t array,
						 const cudaChannelFormatDesc &format = cudaChannelFormatDesc())
{
	return cudaBindSurfaceToArray(&reference, array, &format);
}

namespace nvwrap_surface
{

struct entry : nvwrap_module::declaration {
	static const nvwrap_reference_kind own_kind = nvwrap_surface_kind;
};

struct attachment {
	const void *array;

	cudaError_t operator()(void *handle) const
	{
		return nvwrap_driver::SurfRefSetArray(handle, array, 0);
	}
};

static inline cudaError_t bind(nvwrap_reference *self, const nvwrap_memory *memory, size_t *)
{
	const attachment attach = { memory->address };

	return nvwrap_module::each_handle(nvwrap_module::definition_of(static_cast<entry *>(self)), attach);
}

} // namespace nvwrap_surface

extern "C" {
/* nvcc calls this for each surface when the file is loaded. */
static inline void CUDARTAPI __cudaRegisterSurface(void **, const surfaceReference *variable, const void **symbol,
						   const char *name, int, int is_extern)
{
	nvwrap_surface::entry *entry = nvwrap_module::allocate<nvwrap_surface::entry>();

	entry->bind = nvwrap_surface::bind;
	nvwrap_module::enter(entry, variable, symbol, name, is_extern);
}
}

#endif
