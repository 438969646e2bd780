# Right result: kernels in MEX files give the right numbers under Octave, with no options file and with an old one.
. ./matlab.sh
nvidia-smi -L | grep GPU || exit 77
MATLAB_ROOT=$(octave_root)
export MATLAB_ROOT CUDA_DISABLE_PTX_JIT=1
check='x = (1:100000) / 7; assert(isequal(axpy(4, x, -x), 3 * x))'
$W mex axpy.cu
in_octave "$check"
rm axpy.mex
"$(dirname "$W")/nvmex" -f nvopts.in axpy.cu -I/usr/local/cuda-4.2/include -L/usr/local/cuda-4.2/lib64 -lcudart
in_octave "$check"
