#include <stdexcept>
#include <string>

#include "mex.h"

void mexFunction(int, mxArray *plhs[], int, const mxArray *prhs[])
{
    try {
        throw std::runtime_error(std::to_string((int)mxGetScalar(prhs[0])) + "34");
    } catch (const std::exception &error) {
        plhs[0] = mxCreateDoubleScalar(std::stod(error.what()));
    }
}
