#ifndef NVWRAP_THRUST_NORMAL_THRUST_RANDOM_NORMAL_DISTRIBUTION_H
#define NVWRAP_THRUST_NORMAL_THRUST_RANDOM_NORMAL_DISTRIBUTION_H
#ifdef _MSC_VER
#include <../cccl/thrust/random/normal_distribution.h>
#else
#pragma GCC system_header
#include_next <thrust/random/normal_distribution.h>
#endif
#include "../../../experimental.h"
#endif
