/* The iterator itself is in prelude.h. */
#include <cub/config.cuh>
