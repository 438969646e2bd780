#include <string.h>

void clear_(void *memory, const int *size)
{
	memset(memory, 0, (size_t)*size);
}
