/* For objects that called the function with no declaration, as C allows, or with one of their own. */
#include <cuda_runtime_api.h>

#include "../../shared/portable.h"

NVWRAP_WEAK(cudaError_t, cudaThreadSynchronize, (void))
{
	return cudaDeviceSynchronize();
}
