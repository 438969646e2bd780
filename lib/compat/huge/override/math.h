/* HUGE came with this header, unless the dialect was strict. A file that lacks the header may have a HUGE of its own.
 */
#pragma GCC system_header
#include "../huge.h"
#include_next <math.h>
