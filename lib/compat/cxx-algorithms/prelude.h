/* Apart from cxx-library, since these add names such as count and fill that a program may have for its own. */
#ifdef __cplusplus
#include <algorithm>
#include <iostream>
#include <numeric>
#endif
