#ifndef NVWRAP_OLD_CALLS_CUDA_RUNTIME_API_H
#define NVWRAP_OLD_CALLS_CUDA_RUNTIME_API_H
#ifdef _MSC_VER
#include <../include/cuda_runtime_api.h>
#else
#pragma GCC system_header
#include_next <cuda_runtime_api.h>
#endif
#include "../runtime.h"
#endif
