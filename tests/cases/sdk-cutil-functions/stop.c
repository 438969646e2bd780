#include <cutil.h>

void stop_from_c(unsigned timer)
{
    CUT_SAFE_CALL(cutStopTimer(timer))
}
