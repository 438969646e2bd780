// The module id comes from the first external name, which here differs between host and device.
#ifdef __CUDA_ARCH__
int only_for_device = 1;
#endif
int for_both = 2;

namespace {
__global__ void hidden(int *p) { *p = 1; }
}

void launch_hidden() { hidden<<<1, 1>>>(0); }
