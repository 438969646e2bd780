#pragma once

#include <stdint.h>

/* The present moment, on the scale of `changed` in struct os_file. */
uint64_t os_file_clock(void);
