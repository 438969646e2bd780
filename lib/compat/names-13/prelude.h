/* Names that CUDA 13 removed: each is its successor, or its old value where programs only compare with it. */
#define cudaDevAttrMaxTimelineSemaphoreInteropSupported cudaDevAttrTimelineSemaphoreInteropSupported
#define CU_TARGET_COMPUTE_101 CU_TARGET_COMPUTE_110
#define CU_TARGET_COMPUTE_101A CU_TARGET_COMPUTE_110A
#define CU_TARGET_COMPUTE_101F CU_TARGET_COMPUTE_110F

#define CUFFT_INCOMPLETE_PARAMETER_LIST ((cufftResult)0xA)
#define CUFFT_PARSE_ERROR ((cufftResult)0xC)
#define CUFFT_LICENSE_ERROR ((cufftResult)0xF)

/* These narrowed the value for GPUs without doubles and left it alone on all others. */
#define cudaSetDoubleForDevice(value) ((void)(value), cudaSuccess)
#define cudaSetDoubleForHost(value) ((void)(value), cudaSuccess)
