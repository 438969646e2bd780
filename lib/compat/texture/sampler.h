/* Gives the driver a texture's memory, format and settings. */
#ifndef NVWRAP_TEXTURE_SAMPLER_H
#define NVWRAP_TEXTURE_SAMPLER_H

#include "api.h"
#include "driver.h"

#include <string.h>

namespace nvwrap_sampler
{

namespace driver = nvwrap_driver;

struct texel {
	int format;
	int channels;
	int channel_size;
	bool is_integer;
};

static inline cudaError_t describe(const cudaChannelFormatDesc *format, texel *out)
{
	if (!format)
		return cudaErrorInvalidChannelDescriptor;

	const int bits = format->x;
	const bool four = format->y == bits && format->z == bits && format->w == bits;

	if ((bits != 8 && bits != 16 && bits != 32) ||
	    !(four || (!format->z && !format->w && (!format->y || format->y == bits))))
		return cudaErrorInvalidChannelDescriptor;
	out->channels = four ? 4 : format->y ? 2 : 1;
	out->channel_size = bits / 8;
	out->is_integer = format->f != cudaChannelFormatKindFloat;
	/* The driver numbers the 8, 16 and 32-bit integer formats in a row. */
	if (format->f == cudaChannelFormatKindUnsigned)
		out->format = driver::unsigned_8 + bits / 16;
	else if (format->f == cudaChannelFormatKindSigned)
		out->format = driver::signed_8 + bits / 16;
	else if (format->f == cudaChannelFormatKindFloat && bits > 8)
		out->format = bits == 16 ? driver::float_16 : driver::float_32;
	else
		return cudaErrorInvalidChannelDescriptor;
	return cudaSuccess;
}

static inline bool is_array(nvwrap_memory_kind kind)
{
	return kind == nvwrap_array || kind == nvwrap_mipmapped;
}

/* Memory in the form that the hardware takes: its start moved down to an aligned address. */
struct placement : nvwrap_memory {
	texel element;
	size_t start;
	size_t offset;

	cudaError_t operator()(void *handle) const
	{
		const driver::array_descriptor shape = { width, height, element.format, unsigned(element.channels) };
		size_t unused;

		NVWRAP_TRY(driver::TexRefSetAddress(&unused, handle, 0, 0));
		if (kind == nvwrap_no_memory)
			return cudaSuccess;
		NVWRAP_TRY(driver::TexRefSetFormat(handle, element.format, element.channels));
		if (kind == nvwrap_linear)
			return driver::TexRefSetAddress(&unused, handle, start, width);
		if (kind == nvwrap_pitched)
			return driver::TexRefSetAddress2D(handle, &shape, start, pitch);
		if (kind == nvwrap_array)
			return driver::TexRefSetArray(handle, address, driver::override_format);
		return driver::TexRefSetMipmappedArray(handle, address, driver::override_format);
	}
};

static inline cudaError_t align(placement *place)
{
	const size_t address = reinterpret_cast<size_t>(place->address);
	int device, alignment;

	NVWRAP_TRY(cudaGetDevice(&device));
	NVWRAP_TRY(cudaDeviceGetAttribute(&alignment, cudaDevAttrTextureAlignment, device));
	place->offset = address % size_t(alignment);
	place->start = address - place->offset;
	/* The old runtime did not widen a 2D texture to make up for its offset. */
	if (place->kind == nvwrap_pitched)
		return place->width && place->height ? cudaSuccess : cudaErrorInvalidValue;

	size_t base, size;

	NVWRAP_TRY(driver::MemGetAddressRange(&base, &size, address));
	if (place->width > base + size - address)
		place->width = base + size - address;
	place->width += place->offset;
	return cudaSuccess;
}

/* The old runtime never reinterpreted memory, though a texture of floats could read halves. */
static inline cudaError_t check_format(const cudaChannelFormatDesc &declared, const cudaChannelFormatDesc &given)
{
	const int scale = given.f == cudaChannelFormatKindFloat && given.x == 16 && declared.x == 32 ? 2 : 1;
	const bool same = declared.f == given.f && declared.x == given.x * scale && declared.y == given.y * scale &&
			  declared.z == given.z * scale && declared.w == given.w * scale;

	return same ? cudaSuccess : cudaErrorInvalidValue;
}

static inline cudaError_t check_array(const nvwrap_memory &memory)
{
	cudaArray_t array = static_cast<cudaArray_t>(const_cast<void *>(memory.address));
	cudaChannelFormatDesc format;

	if (memory.kind == nvwrap_mipmapped)
		NVWRAP_TRY(
			cudaGetMipmappedArrayLevel(&array, static_cast<cudaMipmappedArray_const_t>(memory.address), 0));
	NVWRAP_TRY(cudaGetChannelDesc(&format, array));
	return memcmp(&format, memory.format, sizeof format) ? cudaErrorInvalidValue : cudaSuccess;
}

static inline cudaError_t locate(const nvwrap_memory &memory, const cudaChannelFormatDesc &declared, placement *place)
{
	static_cast<nvwrap_memory &>(*place) = memory;
	if (memory.kind == nvwrap_no_memory)
		return cudaSuccess;
	NVWRAP_TRY(describe(memory.format, &place->element));
	NVWRAP_TRY(check_format(declared, *memory.format));
	return is_array(memory.kind) ? check_array(memory) : align(place);
}

struct configuration {
	const textureReference &settings;
	const texel &element;
	bool reads_normalized;
	int dimensions;

	cudaError_t check() const
	{
		if (element.is_integer && !reads_normalized && settings.filterMode == cudaFilterModeLinear)
			return cudaErrorInvalidFilterSetting;
		if (element.is_integer && reads_normalized && element.channel_size == 4)
			return cudaErrorInvalidNormSetting;
		return cudaSuccess;
	}

	unsigned flags() const
	{
		return unsigned((element.is_integer && !reads_normalized ? driver::read_as_integer : 0) |
				(settings.normalized ? driver::normalized_coordinates : 0) |
				(settings.sRGB ? driver::srgb : 0) |
				(settings.disableTrilinearOptimization ? driver::no_trilinear_optimization : 0));
	}

	cudaError_t operator()(void *handle) const
	{
		NVWRAP_TRY(check());
		NVWRAP_TRY(driver::TexRefSetFlags(handle, flags()));
		NVWRAP_TRY(driver::TexRefSetFilterMode(handle, settings.filterMode));
		/* A 1D texture is one row high, and would be blended with the border of a second dimension. */
		for (int dimension = 0; dimension < dimensions; dimension++)
			NVWRAP_TRY(driver::TexRefSetAddressMode(handle, dimension, settings.addressMode[dimension]));
		NVWRAP_TRY(driver::TexRefSetMaxAnisotropy(handle, settings.maxAnisotropy));
		NVWRAP_TRY(driver::TexRefSetMipmapFilterMode(handle, settings.mipmapFilterMode));
		NVWRAP_TRY(driver::TexRefSetMipmapLevelBias(handle, settings.mipmapLevelBias));
		return driver::TexRefSetMipmapLevelClamp(handle, settings.minMipmapLevelClamp,
							 settings.maxMipmapLevelClamp);
	}
};

} // namespace nvwrap_sampler

#endif
