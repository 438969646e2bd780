/* Surface references, which CUDA 12 removed, by the same route as textures. */

/* nvcc hands clang one preprocessed file, in which every unused static function would be reported. */
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunused-function"
#endif

#include "api.h"

#ifdef __CUDACC__
#include "access.h"
#include "surface.h"
#endif

#ifdef __clang__
#pragma clang diagnostic pop
#endif
