/*
 * Gives cudaDeviceProp its removed fields back, with the same size, offsets and mangled name as in unrepaired files.
 *
 * The toolkit's struct ends in `int hostNumaMultinodeIpcSupported; int reserved[56];`. The macro ends it with our own
 * division of those 56 words and opens a spare struct to take the toolkit's. Ours are last because new releases take
 * reserved words from the front. link/device_properties.c fills them.
 */
#ifndef NVWRAP_DEVICE_PROPERTIES_H
#define NVWRAP_DEVICE_PROPERTIES_H

/* clang-format off */
#define hostNumaMultinodeIpcSupported \
	hostNumaMultinodeIpcSupported; \
	int reserved[48]; \
	int clockRate; \
	int memoryClockRate; \
	int computeMode; \
	int deviceOverlap; \
	int kernelExecTimeoutEnabled; \
	int maxTexture1DLinear; \
	int singleToDoublePrecisionPerfRatio; \
	int cooperativeMultiDeviceLaunch; \
	}; \
	struct __device_builtin__ nvwrap_toolkit_prop_tail { \
	int first
/* clang-format on */

#endif
