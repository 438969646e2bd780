#include <value.h>
#include <limits.h>
#ifndef __CUDA_ARCH__
#include "host only.h"
#elif __CUDA_ARCH__ == 900
#include "target.h"
#endif
#if __has_include(<optional/extra.h>)
const char *extra = "has-extra";
#endif

const char *value = VALUE;
#ifdef FROM_FLAGS
const char *flagged = "from-flags";
#endif

#ifndef TARGET
#define TARGET ""
#endif
__global__ void fill(const char **text) { *text = TARGET; }
