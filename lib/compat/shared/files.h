/* The data files of both SDKs: where they are looked for, and text files of values. Results come from malloc. */
#ifndef NVWRAP_FILES_H
#define NVWRAP_FILES_H

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "portable.h"

/* Returns the first `length` bytes of `start`, then `folder` and `name`, if that file can be read. */
NVWRAP_INLINE char *nvwrap_path_if_readable(const char *start, size_t length, const char *folder, const char *name)
{
	size_t folder_length = strlen(folder), name_length = strlen(name);
	char *path = (char *)malloc(length + folder_length + name_length + 1);
	FILE *file;

	if (!path)
		return NULL;
	memcpy(path, start, length);
	memcpy(path + length, folder, folder_length);
	memcpy(path + length + folder_length, name, name_length + 1);
	file = fopen(path, "rb");
	if (file) {
		fclose(file);
		return path;
	}
	free(path);
	return NULL;
}

/* Looks in data/, then from the program's folder: beside it, and in its sources as the SDK laid them out. */
NVWRAP_INLINE char *nvwrap_find_data_file(const char *name, const char *program)
{
	static const char *const folders[] = { "data/", "", "../../../src/%.*s/data/" };
	char *path = nvwrap_path_if_readable("", 0, "data/", name);
	const char *base = program;
	size_t i, length;

	if (path || !program)
		return path;
	while (strpbrk(base, "/\\"))
		base = strpbrk(base, "/\\") + 1;
	length = strlen(base);
	if (length > 4 && !strcmp(base + length - 4, ".exe"))
		length -= 4;
	for (i = 0; i < sizeof folders / sizeof *folders && !path && length < 256; i++) {
		char folder[288];

		sprintf(folder, folders[i], (int)length, base);
		path = nvwrap_path_if_readable(program, (size_t)(base - program), folder, name);
	}
	return path;
}

/* Skips white space and # comments. Returns whether anything is left. */
NVWRAP_INLINE int nvwrap_skip_comments(FILE *file)
{
	int c, in_comment = 0;

	while ((c = getc(file)) != EOF) {
		in_comment = c == '#' || (in_comment && c != '\n');
		if (!in_comment && !isspace(c))
			return ungetc(c, file) != EOF;
	}
	return 0;
}

/* Reads to the end of the file with a scanf format for one value of `size` bytes. Returns null on anything else. */
NVWRAP_INLINE char *nvwrap_scan_values(FILE *file, const char *format, size_t size, unsigned *count)
{
	size_t room = 256;
	char *values = (char *)malloc(room * size);
	/* In a file of characters, # is a value anywhere but in the heading. */
	int more = nvwrap_skip_comments(file);

	for (*count = 0; values && more; ++*count) {
		char *grown = *count < room ? values : (char *)realloc(values, (room *= 2) * size);

		if (!grown || fscanf(file, format, grown + *count * size) != 1) {
			free(grown ? grown : values);
			return NULL;
		}
		values = grown;
		more = size == 1 ? fscanf(file, " ") != EOF && !feof(file) : nvwrap_skip_comments(file);
	}
	return values;
}

/* Returns the values in `into`, which must hold exactly *count of them, or in new memory if `into` is null. */
NVWRAP_INLINE void *nvwrap_read_values(const char *path, const char *format, size_t size, void *into, unsigned *count,
				       int verbose)
{
	FILE *file = fopen(path, "r");
	unsigned found = 0;
	char *values = file ? nvwrap_scan_values(file, format, size, &found) : NULL;

	if (file)
		fclose(file);
	if (!values) {
		if (file || verbose)
			fprintf(stderr, "%s: %s\n", path, file ? "not a list of values" : "cannot be opened");
		return NULL;
	}
	if (!into) {
		*count = found;
		return values;
	}
	if (found == *count)
		memcpy(into, values, found * size);
	else
		fprintf(stderr, "%s: holds %u values, not %u\n", path, found, *count);
	free(values);
	return found == *count ? into : NULL;
}

/* Closes a file that was written to, and returns whether all of it arrived. */
NVWRAP_INLINE int nvwrap_finish_file(FILE *file)
{
	int failed = ferror(file);

	return fclose(file) == 0 && !failed;
}

#endif
