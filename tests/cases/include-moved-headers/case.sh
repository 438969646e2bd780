# Symptom: fatal error: cuda/std/version: No such file or directory, since CUDA 13 moved it to include/cccl.
# Right result: the host compiler finds it; another toolkit's headers on nvcc's line give way to its own.
. ./tools.sh
printf '#include <cuda/std/version>\n#include <cuda.h>\nint version = CUDA_VERSION;\n' > host.cpp
$W g++ -std=c++17 -I"$(cuda_root)/include" -c host.cpp
test -e host.o

mkdir -p cuda-8.0/include
echo '#error "the headers of another toolkit"' | tee cuda-8.0/include/cuda_runtime.h > cuda-8.0/include/driver_types.h
write_kernel seven
$W -Icuda-8.0/include -c seven.cu
test -e seven.o
