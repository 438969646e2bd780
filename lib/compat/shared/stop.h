/* How both SDKs' checks stop a program. */
#ifndef NVWRAP_STOP_H
#define NVWRAP_STOP_H

#include <stdio.h>
#include <stdlib.h>

#include "portable.h"

#define NVWRAP_HERE __FILE__, __LINE__

NVWRAP_INLINE void nvwrap_stop_unless(int ok, const char *what, const char *file, int line)
{
	if (!ok) {
		fprintf(stderr, "%s:%d: failed: %s\n", file, line, what);
		exit(EXIT_FAILURE);
	}
}

/* For the driver's and the libraries' results, where zero is success. */
NVWRAP_INLINE void nvwrap_stop_on_status(int status, const char *what, const char *file, int line)
{
	if (status) {
		fprintf(stderr, "%s:%d: error %d from %s\n", file, line, status, what);
		exit(EXIT_FAILURE);
	}
}

#endif
