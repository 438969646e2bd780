# Right result: device code that calls across files, and old calls, work in a MEX file as in any other build.
. ./matlab.sh
MATLAB_ROOT=$(octave_root)
export MATLAB_ROOT
write_gateway probe
echo 'extern __device__ int far(); __global__ void near(int *v) { *v = far(); } void wait() { cudaThreadSynchronize(); }' >> probe.cu
echo '__device__ int far() { return 3; }' > far.cu
NVWRAP_LOG=$PWD/log $W mex -dynamic probe.cu far.cu
grep '^call: .* probe.cu far.cu' log
in_octave 'assert(probe(), 7)'
$W mex -ptx far.cu -outdir ptx
grep '^.target' ptx/far.ptx
