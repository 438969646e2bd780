/* Has the toolkit declare its shuffles under other names: before CUDA 6.5, projects defined the 64-bit ones. */
#ifdef __CUDACC__
#define __shfl nvwrap_shfl
#define __shfl_up nvwrap_shfl_up
#define __shfl_down nvwrap_shfl_down
#define __shfl_xor nvwrap_shfl_xor
#endif
