/* What remains of this header comes with the runtime. */
#include <cuda_runtime.h>
