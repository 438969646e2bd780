// Three GPUs in place of the runtime: the last is the fastest, and forbids computing.
#include <cuda_runtime_api.h>
#include <string.h>

static int current;

cudaError_t cudaGetDeviceCount(int *count) { return *count = 3, cudaSuccess; }
cudaError_t cudaGetDevice(int *device) { return *device = current, cudaSuccess; }
cudaError_t cudaSetDevice(int device) { return device < 3 ? current = device, cudaSuccess : cudaErrorInvalidDevice; }
cudaError_t cudaGetDeviceProperties(cudaDeviceProp *prop, int) { return strcpy(prop->name, "fake"), cudaSuccess; }
const char *cudaGetErrorName(cudaError_t) { return "name"; }
const char *cudaGetErrorString(cudaError_t) { return "text"; }

cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr attribute, int device)
{
    switch (attribute) {
    case cudaDevAttrComputeCapabilityMajor: *value = 8; break;
    case cudaDevAttrComputeCapabilityMinor: *value = device ? 6 : 0; break;
    case cudaDevAttrMultiProcessorCount: *value = device == 1 ? 60 : 100; break;
    case cudaDevAttrComputeMode: *value = device == 2 ? cudaComputeModeProhibited : cudaComputeModeDefault; break;
    default: *value = 1000;
    }
    return cudaSuccess;
}
