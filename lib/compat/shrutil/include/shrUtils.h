/* The utilities that SDK 3 and 4 shared between CUDA and OpenCL. Most are cutil's under another name. C++ only. */
#ifndef NVWRAP_SHRUTILS_H
#define NVWRAP_SHRUTILS_H

#include <assert.h>
#include <math.h>
#include <string.h>

#include <cutil.h>

#include "../../shared/cores.h"
#include "../../shared/images.h"
#include "../../shared/min_max.h"
#include "../../shared/stopwatch.h"
#include "../log.h"

enum shrBOOL { shrFALSE, shrTRUE };

#define CLAMP(value, low, high) MIN(MAX(value, low), high)
#define TOPCLAMP(value, high) MIN(value, high)
#define STDERROR "file %s, line %i\n\n", __FILE__, __LINE__
#define ARGCHECK(holds)                                                                                                \
	if ((holds) != shrTRUE)                                                                                        \
	return shrFALSE

#define shrFree cutFree
#define shrFindFilePath cutFindFilePath
#define ConvertSMVer2Cores nvwrap_cores

#define NVWRAP_SHR(name)                                                                                               \
	template <class... Arguments> inline shrBOOL shr##name(Arguments... arguments)                                 \
	{                                                                                                              \
		return cut##name(arguments...) ? shrTRUE : shrFALSE;                                                   \
	}
/* clang-format off */
NVWRAP_SHR(CheckCmdLineFlag) NVWRAP_SHR(GetCmdLineArgumenti) NVWRAP_SHR(GetCmdLineArgumentf)
NVWRAP_SHR(GetCmdLineArgumentstr)
NVWRAP_SHR(ReadFilef) NVWRAP_SHR(ReadFiled) NVWRAP_SHR(ReadFilei) NVWRAP_SHR(ReadFileui) NVWRAP_SHR(ReadFileb)
NVWRAP_SHR(ReadFileub)
NVWRAP_SHR(WriteFilef) NVWRAP_SHR(WriteFiled) NVWRAP_SHR(WriteFilei) NVWRAP_SHR(WriteFileui) NVWRAP_SHR(WriteFileb)
NVWRAP_SHR(WriteFileub)
NVWRAP_SHR(LoadPGMub) NVWRAP_SHR(SavePGMub) NVWRAP_SHR(SavePPM4ub)
NVWRAP_SHR(Comparef) NVWRAP_SHR(Comparei) NVWRAP_SHR(Compareub) NVWRAP_SHR(Comparefe) NVWRAP_SHR(Compareube)
NVWRAP_SHR(Compareuit) NVWRAP_SHR(Compareubt) NVWRAP_SHR(Comparefet) NVWRAP_SHR(CompareL2fe) NVWRAP_SHR(ComparePPM)
#undef NVWRAP_SHR
	/* clang-format on */

	inline shrBOOL shrGetCmdLineArgumentu(int argc, const char **argv, const char *name, unsigned *value)
{
	char *text = NULL, rest;
	unsigned scanned;
	bool found = cutGetCmdLineArgumentstr(argc, argv, name, &text) && sscanf(text, "%u%c", &scanned, &rest) == 1;

	free(text);
	if (found)
		*value = scanned;
	return found ? shrTRUE : shrFALSE;
}

/* Unlike cutil's, this one fills the caller's buffer if there is one. */
inline shrBOOL shrLoadPPM4ub(const char *path, unsigned char **data, unsigned *width, unsigned *height)
{
	void *loaded = nvwrap_image_read(path, NVWRAP_RGBX, *data, width, height);

	if (loaded)
		*data = (unsigned char *)loaded;
	return loaded ? shrTRUE : shrFALSE;
}

/* Seconds since the last call for the same counter, of which there are three. */
inline double shrDeltaT(int counter)
{
	static double last[3];
	double now = nvwrap_milliseconds() / 1e3, before;

	if (counter < 0 || counter > 2)
		return -9999;
	before = last[counter];
	last[counter] = now;
	return now - before;
}

inline void shrFillArray(float *values, int count)
{
	while (count-- > 0)
		*values++ = (1.0f / (float)RAND_MAX) * (float)rand();
}

inline void shrPrintArray(const float *values, int count)
{
	for (int i = 0; i < count; i++)
		shrLog("%d: %.3f\n", i, values[i]);
}

inline size_t shrRoundUp(int step, int size)
{
	return size % step ? size - size % step + step : size;
}

inline void nvwrap_shr_check(int result, int wanted, void (*clean_up)(int), const char *file, int line)
{
	if (result == wanted)
		return;
	shrLogEx(LOGBOTH | ERRORMSG, result, "%s:%d\n", file, line);
	(clean_up ? clean_up : exit)(EXIT_FAILURE);
}
#define shrCheckErrorEX(result, wanted, clean_up) nvwrap_shr_check(result, wanted, clean_up, __FILE__, __LINE__)
#define shrCheckError(result, wanted) shrCheckErrorEX(result, wanted, 0)

inline void shrExitEX(int argc, const char **argv, int status)
{
	bool wait = cutCheckCmdLineFlag(argc, argv, "prompt") && !cutCheckCmdLineFlag(argc, argv, "qatest");

	shrLogEx(LOGBOTH | CLOSELOG, 0, wait ? "\nPress ENTER to exit...\n" : "Exiting\n");
	if (wait)
		getchar();
	exit(status);
}
#define shrEXIT(argc, argv) shrExitEX(argc, argv, EXIT_SUCCESS)

#endif
