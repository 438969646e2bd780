/* CUDA 13 removed this header. */
#include "../prelude.h"
