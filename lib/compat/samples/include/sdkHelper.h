/* SDK 4's name for helper_functions.h. */
#ifndef NVWRAP_SDKHELPER_H
#define NVWRAP_SDKHELPER_H

#include <assert.h>
#include <helper_functions.h>

#include "../../shared/cores.h"
#include "../../shared/min_max.h"

#define _ConvertSMVer2Cores nvwrap_cores

#endif
