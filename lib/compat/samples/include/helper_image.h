/* The CUDA samples' images, data files and result checks. */
#ifndef NVWRAP_HELPER_IMAGE_H
#define NVWRAP_HELPER_IMAGE_H

#include <algorithm>
#include <assert.h>
#include <fstream>
#include <iostream>
#include <math.h>
#include <stdint.h>
#include <string>
#include <vector>

#include <helper_string.h>

#include "../../shared/images.h"
#include "../../shared/min_max.h"

inline nvwrap_sample nvwrap_sample_of(const unsigned char *)
{
	return NVWRAP_BYTES;
}

inline nvwrap_sample nvwrap_sample_of(const float *)
{
	return NVWRAP_FLOATS;
}

/* Leaves the caller's pointer alone on failure. */
template <class T> inline bool nvwrap_deliver(T **data, void *loaded)
{
	if (loaded)
		*data = static_cast<T *>(loaded);
	return loaded != NULL;
}

template <class T> inline bool sdkLoadPGM(const char *path, T **data, unsigned *width, unsigned *height)
{
	return nvwrap_deliver(data, nvwrap_image_read(path, nvwrap_sample_of(*data), *data, width, height));
}

inline bool sdkLoadPPMub(const char *path, unsigned char **data, unsigned *width, unsigned *height)
{
	return sdkLoadPGM(path, data, width, height);
}

template <class T> inline bool sdkLoadPPM4(const char *path, T **data, unsigned *width, unsigned *height)
{
	unsigned char **bytes = data;

	return nvwrap_deliver(bytes, nvwrap_image_read(path, NVWRAP_RGBX, NULL, width, height));
}

inline bool sdkLoadPPM4ub(const char *path, unsigned char **data, unsigned *width, unsigned *height)
{
	return sdkLoadPPM4(path, data, width, height);
}

template <class T> inline bool sdkSavePGM(const char *path, T *data, unsigned width, unsigned height)
{
	return nvwrap_image_write(path, nvwrap_sample_of(data), data, width, height, 1) != 0;
}

inline bool sdkSavePPM4ub(const char *path, const unsigned char *data, unsigned width, unsigned height)
{
	return nvwrap_image_write(path, NVWRAP_RGBX, data, width, height, 3) != 0;
}

inline bool sdkComparePPM(const char *path, const char *reference, float epsilon, float threshold, bool)
{
	return nvwrap_images_agree(path, reference, NVWRAP_RGBX, nvwrap_within, epsilon, threshold) != 0;
}

inline bool sdkComparePGM(const char *path, const char *reference, float epsilon, float threshold, bool)
{
	return nvwrap_images_agree(path, reference, NVWRAP_BYTES, nvwrap_within, epsilon, threshold) != 0;
}

/* The samples' data files hold floats, so any other T does not compile. */
template <class T> inline bool sdkReadFile(const char *path, T **data, unsigned *count, bool verbose)
{
	float *into = *data;

	return nvwrap_deliver(data, nvwrap_read_values(path, "%f", sizeof(float), into, count, verbose));
}

template <class T, class S>
inline bool sdkWriteFile(const char *path, const T *data, unsigned count, S epsilon, bool verbose, bool append = false)
{
	std::ofstream file(path, append ? std::ios::app : std::ios::trunc);

	file << "# " << epsilon << '\n';
	for (unsigned i = 0; i < count; i++)
		file << data[i] << ' ';
	file << std::endl;
	if (!file && verbose)
		std::cerr << path << ": cannot be written\n";
	return file.good();
}

template <class T, class S>
inline bool compareData(const T *reference, const T *data, unsigned count, S epsilon, float threshold)
{
	NVWRAP_COMPARE(bool, nvwrap_within, epsilon, threshold);
}

template <class T, class S>
inline bool compareDataAsFloatThreshold(const T *reference, const T *data, unsigned count, S epsilon, float threshold)
{
	NVWRAP_COMPARE(bool, nvwrap_closer_than, epsilon, threshold);
}

inline bool sdkCompareL2fe(const float *reference, const float *data, unsigned count, float epsilon)
{
	return nvwrap_compare_l2(reference, data, count, epsilon) != 0;
}

inline void sdkDumpBin(const void *data, unsigned size, const char *path)
{
	if (!std::ofstream(path, std::ios::binary).write(static_cast<const char *>(data), size).flush())
		std::cerr << path << ": cannot be written\n";
}

/* Reads `count` values from each of two binary files, one after the other. The second is looked for as data. */
template <class T>
inline bool nvwrap_read_both(std::vector<T> &values, unsigned count, const char *path, const char *name,
			     const char *program)
{
	char *found = sdkFindFilePath(name, program);
	std::streamsize size = static_cast<std::streamsize>(count * sizeof(T));
	bool ok;

	values.resize(2 * static_cast<size_t>(count) + 1);
	ok = found && std::ifstream(path, std::ios::binary).read(reinterpret_cast<char *>(&values[0]), size) &&
	     std::ifstream(found, std::ios::binary).read(reinterpret_cast<char *>(&values[count]), size);
	if (!ok)
		std::cerr << "cannot read " << count << " values from both " << path << " and " << name << '\n';
	free(found);
	return ok;
}

inline bool sdkCompareBin2BinUint(const char *path, const char *reference, unsigned count, float epsilon,
				  float threshold, const char *program)
{
	std::vector<unsigned> values;

	return nvwrap_read_both(values, count, path, reference, program) &&
	       compareData(&values[count], &values[0], count, epsilon, threshold);
}

inline bool sdkCompareBin2BinFloat(const char *path, const char *reference, unsigned count, float epsilon,
				   float threshold, const char *program)
{
	std::vector<float> values;

	return nvwrap_read_both(values, count, path, reference, program) &&
	       compareDataAsFloatThreshold(&values[count], &values[0], count, epsilon, threshold);
}

#endif
