#include "size.h"
#include <stddef.h>

int size(void) { return SIZE; }
