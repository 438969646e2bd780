/* libcutil, for programs that have the SDK's header. */
#define NVWRAP_CUT NVWRAP_WEAK

#include "../../cutil/library.h"
#include "../../sdk-threads/include/multithreading.h"
