#include "mex.h"

__global__ void axpy(double a, const double *x, double *y, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] += a * x[i];
}

void mexFunction(int, mxArray *plhs[], int, const mxArray *prhs[])
{
    int n = (int)mxGetNumberOfElements(prhs[1]);
    size_t size = n * sizeof(double);
    double *x, *y;

    cudaMalloc(&x, size);
    cudaMalloc(&y, size);
    cudaMemcpy(x, mxGetPr(prhs[1]), size, cudaMemcpyHostToDevice);
    cudaMemcpy(y, mxGetPr(prhs[2]), size, cudaMemcpyHostToDevice);
    axpy<<<(n + 255) / 256, 256>>>(mxGetScalar(prhs[0]), x, y, n);
    if (cudaGetLastError() != cudaSuccess || cudaThreadSynchronize() != cudaSuccess) mexErrMsgTxt("the kernel failed");
    plhs[0] = mxCreateDoubleMatrix(1, n, mxREAL);
    cudaMemcpy(mxGetPr(plhs[0]), y, size, cudaMemcpyDeviceToHost);
    cudaFree(x);
    cudaFree(y);
}
