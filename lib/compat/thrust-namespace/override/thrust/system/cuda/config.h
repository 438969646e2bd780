/*
 * This header opens a namespace thrust::cub, which `using namespace thrust` makes ambiguous with ::cub in nvcc's launch
 * stubs. An alias of ::cub serves Thrust as well, and is not ambiguous.
 */
#ifndef NVWRAP_THRUST_CUDA_CONFIG_H
#define NVWRAP_THRUST_CUDA_CONFIG_H
#pragma GCC system_header

/* What it includes must come first, under the real name. */
#include <thrust/detail/config.h>

#include <cub/util_debug.cuh>
#include <cub/util_namespace.cuh>
#include <cub/version.cuh>

#define cub nvwrap_unused_cub
#include_next <thrust/system/cuda/config.h>
#undef cub

THRUST_NAMESPACE_BEGIN
namespace cub = CUB_NS_QUALIFIER;
THRUST_NAMESPACE_END

#endif
