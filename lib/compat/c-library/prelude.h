/* What older releases of libstdc++ and of the toolkit's headers brought in without being asked. */
#ifdef __CUDACC__
#include <assert.h>
#include <cstdio>
#include <stdint.h>
#endif
