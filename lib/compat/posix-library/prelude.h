/* Until gcc 4.7, most headers of libstdc++ brought this one in. */
#ifdef __cplusplus
#include <unistd.h>
#endif
