/* Binary PGM and PPM images of one byte a sample, as both SDKs load and save them. Results come from malloc. */
#ifndef NVWRAP_IMAGES_H
#define NVWRAP_IMAGES_H

#include "compare.h"
#include "files.h"

struct nvwrap_image {
	unsigned width, height, channels;
	unsigned char *samples;
};

NVWRAP_INLINE size_t nvwrap_image_size(const struct nvwrap_image *image)
{
	return (size_t)image->width * image->height * image->channels;
}

NVWRAP_INLINE int nvwrap_image_number(FILE *file, unsigned *number, unsigned most)
{
	return nvwrap_skip_comments(file) && fscanf(file, "%9u", number) == 1 && *number > 0 && *number <= most;
}

NVWRAP_INLINE int nvwrap_image_heading(FILE *file, struct nvwrap_image *image)
{
	int kind = getc(file) == 'P' ? getc(file) : 0;
	unsigned brightest;
	int end;

	image->channels = kind == '6' ? 3 : 1;
	if ((kind != '5' && kind != '6') || !nvwrap_image_number(file, &image->width, 1U << 24) ||
	    !nvwrap_image_number(file, &image->height, 1U << 24) || !nvwrap_image_number(file, &brightest, 255))
		return 0;
	end = getc(file);
	/* A heading saved with Windows line ends. */
	if (end == '\r' && (end = getc(file)) != '\n')
		return ungetc(end, file) != EOF;
	return isspace(end);
}

NVWRAP_INLINE int nvwrap_image_load(const char *path, struct nvwrap_image *image)
{
	FILE *file = fopen(path, "rb");
	int ok = file && nvwrap_image_heading(file, image);

	image->samples = ok ? (unsigned char *)malloc(nvwrap_image_size(image)) : NULL;
	ok = image->samples && fread(image->samples, nvwrap_image_size(image), 1, file) == 1;
	if (!ok) {
		fprintf(stderr, "%s: %s\n", path, file ? "not a whole binary PGM or PPM image" : "cannot be opened");
		free(image->samples);
		image->samples = NULL;
	}
	if (file)
		fclose(file);
	return ok;
}

/* How a program holds a sample. Floats run from 0 to 1. RGBX is three samples and a zero. */
enum nvwrap_sample { NVWRAP_BYTES, NVWRAP_SHORTS, NVWRAP_INTS, NVWRAP_FLOATS, NVWRAP_RGBX };

NVWRAP_INLINE void nvwrap_image_unpack(const struct nvwrap_image *image, enum nvwrap_sample type, void *to)
{
	size_t i, count = type == NVWRAP_RGBX ? (size_t)image->width * image->height * 4 : nvwrap_image_size(image);
	const unsigned char *from = image->samples;

	for (i = 0; i < count; i++) {
		if (type == NVWRAP_FLOATS)
			((float *)to)[i] = (float)from[i] / 255.0f;
		else if (type == NVWRAP_INTS)
			((unsigned *)to)[i] = from[i];
		else if (type == NVWRAP_SHORTS)
			((unsigned short *)to)[i] = from[i];
		else if (type == NVWRAP_BYTES)
			((unsigned char *)to)[i] = from[i];
		else
			((unsigned char *)to)[i] =
				i % 4 == 3 ? 0 : from[i / 4 * image->channels + i % 4 % image->channels];
	}
}

/* Returns the samples in `into`, or in new memory if that is null. For bytes, `into` must be of the image's size. */
NVWRAP_INLINE void *nvwrap_image_read(const char *path, enum nvwrap_sample type, void *into, unsigned *width,
				      unsigned *height)
{
	struct nvwrap_image image;
	size_t size = type == NVWRAP_BYTES ? 1 : type == NVWRAP_SHORTS ? 2 : 4;

	if (!nvwrap_image_load(path, &image))
		return NULL;
	if (into && type == NVWRAP_BYTES && (*width != image.width || *height != image.height)) {
		fprintf(stderr, "%s: is %u x %u, not %u x %u\n", path, image.width, image.height, *width, *height);
		into = NULL;
	} else if (!into) {
		into = malloc(nvwrap_image_size(&image) * size);
	}
	if (into) {
		nvwrap_image_unpack(&image, type, into);
		*width = image.width;
		*height = image.height;
	}
	free(image.samples);
	return into;
}

NVWRAP_INLINE int nvwrap_image_sample(const void *from, enum nvwrap_sample type, size_t i)
{
	switch (type) {
	case NVWRAP_FLOATS:
		return (int)(((const float *)from)[i] * 255.0f);
	case NVWRAP_INTS:
		return (int)(((const unsigned *)from)[i] & 0xff);
	case NVWRAP_SHORTS:
		return ((const unsigned short *)from)[i];
	case NVWRAP_RGBX:
		return ((const unsigned char *)from)[i / 3 * 4 + i % 3];
	default:
		return ((const unsigned char *)from)[i];
	}
}

NVWRAP_INLINE int nvwrap_image_write(const char *path, enum nvwrap_sample type, const void *from, unsigned width,
				     unsigned height, unsigned channels)
{
	FILE *file = fopen(path, "wb");
	size_t i;

	if (!file) {
		fprintf(stderr, "%s: cannot be written\n", path);
		return 0;
	}
	fprintf(file, "P%d\n%u\n%u\n255\n", channels == 3 ? 6 : 5, width, height);
	for (i = 0; i < (size_t)width * height * channels; i++)
		putc(nvwrap_image_sample(from, type, i), file);
	return nvwrap_finish_file(file);
}

NVWRAP_INLINE int nvwrap_bytes_agree(const unsigned char *reference, const unsigned char *data, unsigned count,
				     int (*close)(double, double, double), float epsilon, float threshold)
{
	NVWRAP_COMPARE(int, close, epsilon, threshold);
}

/* `threshold` is a share of the bytes in memory, so under NVWRAP_RGBX the padding counts. */
NVWRAP_INLINE int nvwrap_images_agree(const char *path, const char *reference_path, enum nvwrap_sample type,
				      int (*close)(double, double, double), float epsilon, float threshold)
{
	unsigned width = 0, height = 0, reference_width = 0, reference_height = 0;
	void *data = path ? nvwrap_image_read(path, type, NULL, &width, &height) : NULL;
	void *reference = reference_path
				  ? nvwrap_image_read(reference_path, type, NULL, &reference_width, &reference_height)
				  : NULL;
	int ok = data && reference && width == reference_width && height == reference_height &&
		 nvwrap_bytes_agree((unsigned char *)reference, (unsigned char *)data,
				    width * height * (type == NVWRAP_RGBX ? 4 : 1), close, epsilon, threshold);

	free(data);
	free(reference);
	return ok;
}

#endif
