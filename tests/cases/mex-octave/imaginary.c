#include "mex.h"

void mexFunction(int nlhs, mxArray *plhs[], int nrhs, const mxArray *prhs[])
{
    plhs[0] = mxCreateDoubleScalar(mxGetComplexDoubles(prhs[0])[1].imag);
}
