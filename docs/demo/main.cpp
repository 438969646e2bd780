// Counts the byte values in a block of data on the CPU and on the GPU, and compares the two.
#include <stdio.h>
#include <string.h>

#include "count.h"

enum { SIZE = 1000000 };

static unsigned char bytes[SIZE];
static unsigned on_cpu[BINS], on_gpu[BINS];

int main()
{
	for (unsigned i = 0; i < SIZE; i++) {
		bytes[i] = i * i;
		on_cpu[bytes[i]]++;
	}
	printf("CPU: %u of %d bytes are zero\n", on_cpu[0], SIZE);
	if (const char *problem = gpu_problem()) {
		printf("GPU: none can be used, so the kernel did not run (%s)\n", problem);
		return 0;
	}
	count_on_gpu(bytes, SIZE, on_gpu);
	printf("GPU: %u of %d bytes are zero\n", on_gpu[0], SIZE);
	if (memcmp(on_cpu, on_gpu, sizeof on_cpu) != 0) {
		puts("The two counts differ");
		return 1;
	}
	return 0;
}
