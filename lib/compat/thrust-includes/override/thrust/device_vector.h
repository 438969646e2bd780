#ifndef NVWRAP_THRUST_INCLUDES_THRUST_DEVICE_VECTOR_H
#define NVWRAP_THRUST_INCLUDES_THRUST_DEVICE_VECTOR_H
#ifdef _MSC_VER
#include <../cccl/thrust/device_vector.h>
#else
#pragma GCC system_header
#include_next <thrust/device_vector.h>
#endif
#include "../../algorithms.h"
#endif
