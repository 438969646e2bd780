#include <stdio.h>

int cudaThreadSynchronize(void), cudaThreadSetLimit(int limit, size_t value);

int cudaThreadExit(void) { return 99; }

int main(void)
{
    printf("%d %d own %d\n", cudaThreadSynchronize(), cudaThreadSetLimit(2, 4), cudaThreadExit());
    return 0;
}
