/* Has the toolkit declare its atomics under other names, so that a project can define the ones that old GPUs lacked. */
#ifdef __CUDACC__
#define atomicAdd nvwrap_atomicAdd
#define atomicMin nvwrap_atomicMin
#define atomicMax nvwrap_atomicMax
#define atomicAnd nvwrap_atomicAnd
#define atomicOr nvwrap_atomicOr
#define atomicXor nvwrap_atomicXor
#endif
