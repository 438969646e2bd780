// Enough preprocessed source, and enough optimizing, for the host compile to start from a scout's stubs.
#define TEN(x) x x x x x x x x x x
static_assert(sizeof(TEN(TEN(TEN(TEN("0123456789012345678901234567890123456789012345678901234567890123456789")
                                 TEN("0123456789012345678901234567890123456789012345678901234567890123456789")
                                 TEN("0123456789012345678901234567890123456789012345678901234567890123456789"))))) > 1, "");

#include "kernels.cu"

__global__ void plain(float *p) { *p = 1; }
