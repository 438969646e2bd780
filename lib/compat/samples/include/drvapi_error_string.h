/* The name of a driver API result. */
#ifndef NVWRAP_DRVAPI_ERROR_STRING_H
#define NVWRAP_DRVAPI_ERROR_STRING_H

#include <cuda.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../shared/portable.h"

NVWRAP_INLINE const char *getCudaDrvErrorString(CUresult result)
{
	const char *name = NULL;

	return cuGetErrorName(result, &name) == CUDA_SUCCESS ? name : "an unknown error";
}

#endif
