/* The CUDA samples' command line and file search. */
#ifndef NVWRAP_HELPER_STRING_H
#define NVWRAP_HELPER_STRING_H

#ifdef __cplusplus
#include <fstream>
#include <string>
#else
#include <stdbool.h>
#endif

#include "../../shared/files.h"
#include "../options.h"

#ifndef STRCASECMP
#ifdef _WIN32
#define STRCASECMP _stricmp
#define STRNCASECMP _strnicmp
#else
#include <strings.h>
#define STRCASECMP strcasecmp
#define STRNCASECMP strncasecmp
#endif
#endif
#ifndef STRCPY
#define STRCPY(to, size, from) strcpy(to, from)
#endif
#ifndef FOPEN
#define FOPEN(file, path, mode) ((file) = fopen(path, mode))
#define FOPEN_FAIL(result) ((result) == NULL)
#endif
#ifndef SSCANF
#define SSCANF sscanf
#endif
#ifndef SPRINTF
#define SPRINTF sprintf
#endif

/* The number of delimiters that the text starts with. */
NVWRAP_INLINE int stringRemoveDelimiter(char delimiter, const char *text)
{
	int count = 0;

	while (text[count] && text[count] == delimiter)
		count++;
	return text[count] ? count : 0;
}

/* Returns where the extension starts, or 0 if there is none. */
NVWRAP_INLINE int getFileExtension(char *path, char **extension)
{
	char *dot = strrchr(path, '.');

	*extension = dot && dot != path ? dot + 1 : NULL;
	return *extension ? (int)(*extension - path) : 0;
}

NVWRAP_INLINE bool checkCmdLineFlag(int argc, const char **argv, const char *name)
{
	return nvwrap_sample_option(argc, argv, name, 0) != NULL;
}

NVWRAP_INLINE int getCmdLineArgumentInt(int argc, const char **argv, const char *name)
{
	const char *value = nvwrap_sample_option(argc, argv, name, 1);

	return value ? atoi(value) : 0;
}

NVWRAP_INLINE float getCmdLineArgumentFloat(int argc, const char **argv, const char *name)
{
	const char *value = nvwrap_sample_option(argc, argv, name, 1);

	return value ? (float)atof(value) : 0;
}

/* *value points into argv. */
NVWRAP_INLINE bool getCmdLineArgumentString(int argc, const char **argv, const char *name, char **value)
{
	*value = (char *)nvwrap_sample_option(argc, argv, name, 0);
	return *value != NULL;
}

#ifdef __cplusplus
/* Reads a whole number, whatever T is. */
template <class T> inline bool getCmdLineArgumentValue(int argc, const char **argv, const char *name, T *value)
{
	const char *text = nvwrap_sample_option(argc, argv, name, 1);

	if (text && *text)
		*value = (T)atoi(text);
	return text != NULL;
}
#endif

/* The caller frees the result. */
NVWRAP_INLINE char *sdkFindFilePath(const char *name, const char *program)
{
	static const char *const folders[] = { "./", "./data/", "./src/", "./inc/", "../", "../data/", "../../data/" };
	char *path = NULL;
	size_t i;

	for (i = 0; i < sizeof folders / sizeof *folders && !path; i++)
		path = nvwrap_path_if_readable("", 0, folders[i], name);
	return path ? path : nvwrap_find_data_file(name, program);
}

#endif
