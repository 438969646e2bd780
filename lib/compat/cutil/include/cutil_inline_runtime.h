#include <cutil_inline.h>
