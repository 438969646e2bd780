/*
 * The functions of libcutil. cutil.h has them inline, so that programs link with or without nvwrap. For the SDK's own
 * header, cutil-library compiles this file with another NVWRAP_CUT. Objects of both kinds share one table of timers.
 */
#ifndef NVWRAP_CUTIL_LIBRARY_H
#define NVWRAP_CUTIL_LIBRARY_H

#include "../shared/images.h"
#include "../shared/stopwatch.h"

#ifndef NVWRAP_CUT
#define NVWRAP_CUT(type, name, parameters) NVWRAP_INLINE type name parameters
#endif

#ifdef __cplusplus
#define NVWRAP_VERBOSE bool verbose = false
#else
/* The size of the bool that C++ callers pass. */
#define NVWRAP_VERBOSE unsigned char verbose
#endif

typedef enum CUTBoolean { CUTFalse, CUTTrue } CUTBoolean;

#define NVWRAP_TRUTH(condition) ((condition) ? CUTTrue : CUTFalse)

NVWRAP_CUT(void, cutFree, (void *memory))
{
	free(memory);
}

NVWRAP_CUT(char *, cutFindFilePath, (const char *name, const char *program))
{
	return name ? nvwrap_find_data_file(name, program) : NULL;
}

NVWRAP_CUT(CUTBoolean, cutCheckCondition, (int holds, const char *file, int line))
{
	if (!holds)
		fprintf(stderr, "%s:%d: condition failed\n", file, line);
	return NVWRAP_TRUTH(holds);
}

/* What follows the name in the last -name, --name or --name=value, or null. */
NVWRAP_INLINE const char *nvwrap_cut_option(int argc, const char **argv, const char *name)
{
	size_t length = strlen(name);

	while (--argc > 0) {
		const char *word = argv[argc] + strspn(argv[argc], "-");

		if (word != argv[argc] && !strncmp(word, name, length) && (!word[length] || word[length] == '='))
			return word + length;
	}
	return NULL;
}

/* Whether the option's whole value fits a scanf format that ends in %c. */
NVWRAP_INLINE int nvwrap_cut_scan(const char *option, const char *format, void *value)
{
	char rest;

	return option && sscanf(option, format, value, &rest) == 1;
}

NVWRAP_CUT(CUTBoolean, cutCheckCmdLineFlag, (int argc, const char **argv, const char *name))
{
	return NVWRAP_TRUTH(nvwrap_cut_option(argc, argv, name));
}

#define NVWRAP_CUT_NUMBER(suffix, type, format)                                                                        \
	NVWRAP_CUT(CUTBoolean, cutGetCmdLineArgument##suffix,                                                          \
		   (int argc, const char **argv, const char *name, type *value))                                       \
	{                                                                                                              \
		type scanned;                                                                                          \
		if (!nvwrap_cut_scan(nvwrap_cut_option(argc, argv, name), "=" format "%c", &scanned))                  \
			return CUTFalse;                                                                               \
		*value = scanned;                                                                                      \
		return CUTTrue;                                                                                        \
	}
NVWRAP_CUT_NUMBER(i, int, "%d")
NVWRAP_CUT_NUMBER(f, float, "%f")

/* The caller frees *value with cutFree. */
NVWRAP_CUT(CUTBoolean, cutGetCmdLineArgumentstr, (int argc, const char **argv, const char *name, char **value))
{
	const char *option = nvwrap_cut_option(argc, argv, name);

	*value = option && *option ? (char *)malloc(strlen(option)) : NULL;
	if (*value)
		memcpy(*value, option + 1, strlen(option));
	return NVWRAP_TRUTH(*value);
}

/* A timer's name is its index plus one. Like libcutil's, the table has no lock. */
struct nvwrap_cut_timers {
	struct nvwrap_stopwatch **watches;
	unsigned count;
};

#ifdef __cplusplus
extern "C" {
#endif
NVWRAP_SHARED struct nvwrap_cut_timers nvwrap_cut_timers = { NULL, 0 };
#ifdef __cplusplus
}
#endif

NVWRAP_INLINE struct nvwrap_stopwatch *nvwrap_cut_timer(unsigned name)
{
	struct nvwrap_stopwatch *watch =
		name - 1 < nvwrap_cut_timers.count ? nvwrap_cut_timers.watches[name - 1] : NULL;

	if (!watch)
		fprintf(stderr, "cutil: there is no timer %u\n", name);
	return watch;
}

NVWRAP_CUT(CUTBoolean, cutCreateTimer, (unsigned *name))
{
	struct nvwrap_cut_timers *timers = &nvwrap_cut_timers;
	unsigned slot = 0;

	while (slot < timers->count && timers->watches[slot])
		slot++;
	if (slot == timers->count) {
		void *grown = realloc(timers->watches, (slot + 1) * sizeof *timers->watches);

		if (!grown)
			return CUTFalse;
		timers->watches = (struct nvwrap_stopwatch **)grown;
		timers->count++;
	}
	timers->watches[slot] = (struct nvwrap_stopwatch *)calloc(1, sizeof(struct nvwrap_stopwatch));
	*name = slot + 1;
	return NVWRAP_TRUTH(timers->watches[slot]);
}

NVWRAP_CUT(CUTBoolean, cutDeleteTimer, (unsigned name))
{
	if (!nvwrap_cut_timer(name))
		return CUTFalse;
	free(nvwrap_cut_timers.watches[name - 1]);
	nvwrap_cut_timers.watches[name - 1] = NULL;
	return CUTTrue;
}

#define NVWRAP_CUT_TIMER(type, function, value)                                                                        \
	NVWRAP_CUT(type, function, (unsigned name))                                                                    \
	{                                                                                                              \
		struct nvwrap_stopwatch *watch = nvwrap_cut_timer(name);                                               \
		return watch ? (type)(value) : (type)0;                                                                \
	}
NVWRAP_CUT_TIMER(CUTBoolean, cutStartTimer, (nvwrap_stopwatch_start(watch), CUTTrue))
NVWRAP_CUT_TIMER(CUTBoolean, cutStopTimer, (nvwrap_stopwatch_stop(watch), CUTTrue))
NVWRAP_CUT_TIMER(CUTBoolean, cutResetTimer, (nvwrap_stopwatch_reset(watch), CUTTrue))
NVWRAP_CUT_TIMER(float, cutGetTimerValue, nvwrap_stopwatch_total(watch))
NVWRAP_CUT_TIMER(float, cutGetAverageTimerValue, nvwrap_stopwatch_average(watch))

/* clang-format off */
#define NVWRAP_CUT_COMPARE(suffix, parameters, close, epsilon, threshold) \
	NVWRAP_CUT(CUTBoolean, cutCompare##suffix, parameters) \
	{ \
		NVWRAP_COMPARE(CUTBoolean, close, epsilon, threshold); \
	}
#define NVWRAP_ARRAYS(type) const type *reference, const type *data, unsigned count
NVWRAP_CUT_COMPARE(f, (NVWRAP_ARRAYS(float)), nvwrap_within, 0, 0)
NVWRAP_CUT_COMPARE(i, (NVWRAP_ARRAYS(int)), nvwrap_within, 0, 0)
NVWRAP_CUT_COMPARE(ub, (NVWRAP_ARRAYS(unsigned char)), nvwrap_within, 0, 0)
NVWRAP_CUT_COMPARE(fe, (NVWRAP_ARRAYS(float), float most), nvwrap_within, most, 0)
NVWRAP_CUT_COMPARE(ube, (NVWRAP_ARRAYS(unsigned char), float most), nvwrap_closer_than, most, 0)
NVWRAP_CUT_COMPARE(uit, (NVWRAP_ARRAYS(unsigned), float most, float share), nvwrap_within, most, share)
NVWRAP_CUT_COMPARE(ubt, (NVWRAP_ARRAYS(unsigned char), float most, float share), nvwrap_closer_than, most, share)
NVWRAP_CUT_COMPARE(fet, (NVWRAP_ARRAYS(float), float most, float share), nvwrap_closer_than, most, share)
/* clang-format on */

NVWRAP_CUT(CUTBoolean, cutCompareL2fe, (NVWRAP_ARRAYS(float), float epsilon))
{
	return NVWRAP_TRUTH(nvwrap_compare_l2(reference, data, count, epsilon));
}

NVWRAP_CUT(CUTBoolean, cutComparePPM,
	   (const char *path, const char *reference, float epsilon, float threshold, NVWRAP_VERBOSE))
{
	int same = nvwrap_images_agree(path, reference, NVWRAP_RGBX, nvwrap_closer_than, epsilon, threshold);

	if (verbose && path && reference)
		fprintf(stderr, "%s %s %s\n", path, same ? "matches" : "differs from", reference);
	return NVWRAP_TRUTH(same);
}

/* Returns from a loader, leaving the caller's pointer alone on failure. */
#define NVWRAP_CUT_DELIVER(type, loaded)                                                                               \
	void *result = loaded;                                                                                         \
	if (result)                                                                                                    \
		*data = (type *)result;                                                                                \
	return NVWRAP_TRUTH(result)

#define NVWRAP_CUT_FILE(suffix, type, scan, print, parameters, heading)                                                \
	NVWRAP_CUT(CUTBoolean, cutReadFile##suffix, (const char *path, type **data, unsigned *count, NVWRAP_VERBOSE))  \
	{                                                                                                              \
		NVWRAP_CUT_DELIVER(type, nvwrap_read_values(path, scan, sizeof(type), *data, count, verbose));         \
	}                                                                                                              \
	NVWRAP_CUT(CUTBoolean, cutWriteFile##suffix, parameters)                                                       \
	{                                                                                                              \
		FILE *file = fopen(path, "w");                                                                         \
		unsigned i;                                                                                            \
		if (!file) {                                                                                           \
			if (verbose)                                                                                   \
				fprintf(stderr, "%s: cannot be written\n", path);                                      \
			return CUTFalse;                                                                               \
		}                                                                                                      \
		fprintf(file, "# %g\n", (double)(heading));                                                            \
		for (i = 0; i < count; i++)                                                                            \
			fprintf(file, print " ", data[i]);                                                             \
		putc('\n', file);                                                                                      \
		return NVWRAP_TRUTH(nvwrap_finish_file(file));                                                         \
	}
#define NVWRAP_EXACT(type) (const char *path, const type *data, unsigned count, NVWRAP_VERBOSE)
#define NVWRAP_INEXACT(type) (const char *path, const type *data, unsigned count, type epsilon, NVWRAP_VERBOSE)
NVWRAP_CUT_FILE(f, float, "%f", "%g", NVWRAP_INEXACT(float), epsilon)
NVWRAP_CUT_FILE(d, double, "%lf", "%g", NVWRAP_INEXACT(double), epsilon)
NVWRAP_CUT_FILE(i, int, "%d", "%d", NVWRAP_EXACT(int), 0)
NVWRAP_CUT_FILE(ui, unsigned, "%u", "%u", NVWRAP_EXACT(unsigned), 0)
NVWRAP_CUT_FILE(b, char, "%c", "%c", NVWRAP_EXACT(char), 0)
NVWRAP_CUT_FILE(ub, unsigned char, "%c", "%c", NVWRAP_EXACT(unsigned char), 0)

/* The four-byte loader always allocates, and programs pass it pointers that they never set. */
#define NVWRAP_CUT_IMAGE(suffix, type, sample, channels)                                                               \
	NVWRAP_CUT(CUTBoolean, cutLoad##suffix, (const char *path, type **data, unsigned *width, unsigned *height))    \
	{                                                                                                              \
		NVWRAP_CUT_DELIVER(                                                                                    \
			type, nvwrap_image_read(path, sample, (sample) == NVWRAP_RGBX ? NULL : *data, width, height)); \
	}                                                                                                              \
	NVWRAP_CUT(CUTBoolean, cutSave##suffix, (const char *path, const type *data, unsigned width, unsigned height)) \
	{                                                                                                              \
		return NVWRAP_TRUTH(nvwrap_image_write(path, sample, data, width, height, channels));                  \
	}
NVWRAP_CUT_IMAGE(PGMub, unsigned char, NVWRAP_BYTES, 1)
NVWRAP_CUT_IMAGE(PGMs, unsigned short, NVWRAP_SHORTS, 1)
NVWRAP_CUT_IMAGE(PGMi, unsigned, NVWRAP_INTS, 1)
NVWRAP_CUT_IMAGE(PGMf, float, NVWRAP_FLOATS, 1)
NVWRAP_CUT_IMAGE(PPMub, unsigned char, NVWRAP_BYTES, 3)
NVWRAP_CUT_IMAGE(PPM4ub, unsigned char, NVWRAP_RGBX, 3)

#endif
