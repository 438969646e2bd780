#include <cstdio>
#include <cuda.h>
#include <cufft.h>
#include <math_functions.hpp>
#include <sm_11_atomic_functions.h>

#if __CUDACC_VER__ / 10000 != __CUDACC_VER_MAJOR__
#error "wrong version"
#endif

int kind(cufftResult result)
{
    switch (result) {
    case CUFFT_INVALID_DEVICE: return 1;
    case CUFFT_PARSE_ERROR: return 2;
    case CUFFT_LICENSE_ERROR: return 3;
    default: return 0;
    }
}

int main()
{
    std::printf("%d %d %d %d %d\n", CUFFT_PARSE_ERROR, CUFFT_INCOMPLETE_PARAMETER_LIST, CU_TARGET_COMPUTE_20,
                CUBLAS_DATA_HALF, kind(cufftResult(12)));
}
