/* How the samples find an option: any number of dashes, any letter case, and the last one wins. */
#ifndef NVWRAP_SAMPLES_OPTIONS_H
#define NVWRAP_SAMPLES_OPTIONS_H

#include <ctype.h>
#include <string.h>

#include "../shared/portable.h"

/*
 * Returns the value of -name=value, an empty string for a bare -name, or null. `name` may end in = itself. With
 * `numeric`, the value may follow the name directly, as in -n64.
 */
NVWRAP_INLINE const char *nvwrap_sample_option(int argc, const char **argv, const char *name, int numeric)
{
	size_t length = strcspn(name, "=");

	while (--argc > 0) {
		const char *word = argv[argc] + strspn(argv[argc], "-");
		size_t i = 0;

		while (i < length && tolower((unsigned char)word[i]) == tolower((unsigned char)name[i]))
			i++;
		if (i < length)
			continue;
		if (word[i] == '=')
			return word + i + 1;
		if (!name[i] && (!word[i] || (numeric && !strchr(word, '=') && strchr("0123456789+-.", word[i]))))
			return word + i;
	}
	return NULL;
}

#ifndef EXIT_WAIVED
#define EXIT_WAIVED 2
#endif

#endif
