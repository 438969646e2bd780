/* What older releases of libstdc++ and of the toolkit's headers brought in without being asked. */
#ifdef __cplusplus
#include <assert.h>
#include <cfloat>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdint.h>
#endif
