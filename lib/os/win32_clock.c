#include "os/clock.h"

#include <windows.h>

uint64_t os_file_clock(void)
{
	FILETIME now;

	GetSystemTimeAsFileTime(&now);
	return 100 * ((uint64_t)now.dwHighDateTime << 32 | now.dwLowDateTime);
}
