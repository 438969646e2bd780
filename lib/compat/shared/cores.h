#ifndef NVWRAP_CORES_H
#define NVWRAP_CORES_H

#include "portable.h"

/* Single-precision lanes in a multiprocessor. */
NVWRAP_INLINE int nvwrap_cores(int major, int minor)
{
	switch (major) {
	case 1:
		return 8;
	case 2:
		return minor ? 48 : 32;
	case 3:
		return 192;
	case 7:
		return 64;
	case 6:
	case 8:
		return minor ? 128 : 64;
	default:
		return 128;
	}
}

#endif
