#define _GNU_SOURCE
#include <cuda_runtime_api.h>
#include <stdio.h>
#include <string.h>

#ifdef OLD
int clock_of(struct cudaDeviceProp *prop) { return prop->clockRate; }
#endif

int main(void)
{
    /* strchrnul is declared only if nothing included the C library ahead of this file's first line. */
    printf("%d %d%s\n", (int)sizeof(struct cudaDeviceProp), (int)offsetof(struct cudaDeviceProp, hostNumaId), strchrnul("", 0));
    return 0;
}
