/* The functions of libnvToolsExt, for Fortran and for objects compiled with its old header. NVTX 3 supplies the bodies.
 */
#define NVTX_EXPORT_API
#ifndef _WIN32
#define NVTX_DECLSPEC __attribute__((weak))
#endif
#include <nvtx3/nvToolsExt.h>
#include <nvtx3/nvToolsExtCuda.h>
#include <nvtx3/nvToolsExtCudaRt.h>
#include <nvtx3/nvToolsExtSync.h>
