#ifndef NVWRAP_OLD_CALLS_CUDA_RUNTIME_H
#define NVWRAP_OLD_CALLS_CUDA_RUNTIME_H
#ifdef _MSC_VER
#include <../include/cuda_runtime.h>
#else
#pragma GCC system_header
#include_next <cuda_runtime.h>
#endif
#include "../runtime.h"
#endif
