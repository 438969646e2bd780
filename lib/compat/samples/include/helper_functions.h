/* Everything of the CUDA samples that needs no GPU. */
#include <helper_string.h>
#ifdef __cplusplus
#include <helper_image.h>
#include <helper_timer.h>
#endif
