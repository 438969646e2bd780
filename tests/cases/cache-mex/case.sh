# Symptom: a MEX build compiles into a new temporary folder each time.
# Right result: its CUDA and C sources, and MATLAB's version source, still come from the cache.
. ./matlab.sh
. ./caches.sh
use_cache ccache
make_matlab matlab R2021a
export MATLAB_ROOT="$PWD/matlab"
write_gateway seven
echo 'int from_c(void) { return 1; }' > part.c

hits 0 $W mex seven.cu part.c
rm seven.mexa64
hits 3 $W mex seven.cu part.c
in_matlab seven 'assert(seven(), 7)'
