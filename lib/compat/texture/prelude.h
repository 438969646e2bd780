/* Texture references, which CUDA 12 removed. nvcc still compiles them and the driver still binds them;
 * this piece is the part of the runtime that stood between the two. */

/* nvcc hands clang one preprocessed file, in which every unused static function would be reported. */
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunused-function"
#endif

#include "api.h"
#include "launch.h"

#ifdef __CUDACC__
#include "binding.h"
#include "fetch.h"
#include "texture.h"
#endif

#ifdef __clang__
#pragma clang diagnostic pop
#endif
