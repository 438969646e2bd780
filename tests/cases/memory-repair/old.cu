#include <cutil.h>
#include "config.h"

__global__ void fill(int *v) { *v = 1; }

int wait_for_it() { return WAIT(); }
