#include <nvtx3/nvToolsExtOpenCL.h>
