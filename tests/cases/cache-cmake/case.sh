# Symptom: none; CMake compiles through `nvwrap ccache`, with its option files, depfiles and -dc.
# Right result: a clean rebuild hits, and the depfile from the cache makes CMake see an edited header.
. ./caches.sh
use_cache ccache
need cmake make
mkdir inc
echo '#define VALUE "value-one"' > inc/value.h
printf '#include <value.h>\nconst char *value = VALUE;\n__global__ void fill(int *v) { *v = 1; }\n' > k.cu

cmake -B build -DCMAKE_CUDA_ARCHITECTURES=80 -DCMAKE_BUILD_TYPE=RelWithDebInfo \
    "-DCMAKE_CUDA_COMPILER_LAUNCHER=$W;ccache"
hits 0 cmake --build build
rm build/CMakeFiles/kernels.dir/k.cu.o*
hits 1 cmake --build build
sed -i s/one/two/ inc/value.h
hits 0 cmake --build build
grep -q value-two build/libkernels.a
