#include <shared.h>
#include "h #1.h"
#line 1 "generated.y"
__global__ void named(int *p) { *p = LIMIT; }
