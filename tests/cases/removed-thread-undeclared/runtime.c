#include <stddef.h>

int cudaDeviceSynchronize(void) { return 71; }
int cudaDeviceSetLimit(int limit, size_t value) { return limit * 1000 + (int)value; }
int cudaDeviceGetLimit(void) { return 0; }
int cudaDeviceGetCacheConfig(void) { return 0; }
int cudaDeviceSetCacheConfig(void) { return 0; }
