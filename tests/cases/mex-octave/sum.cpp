#include "mex.h"
#include "sum.h"

extern "C" int seven(int launch), from_c(), from_cxx(), from_object();

void mexFunction(int, mxArray *plhs[], int, const mxArray *[])
{
    plhs[0] = mxCreateDoubleScalar(seven(0) + from_c() + from_cxx() + from_object() + FROM_HEADER);
    plhs[1] = mxCreateString(NOTE);
}
