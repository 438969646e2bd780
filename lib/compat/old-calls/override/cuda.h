#ifndef NVWRAP_OLD_CALLS_CUDA_H
#define NVWRAP_OLD_CALLS_CUDA_H
#ifdef _MSC_VER
#include <../include/cuda.h>
#else
#pragma GCC system_header
#include_next <cuda.h>
#endif
#include "../driver.h"
#endif
