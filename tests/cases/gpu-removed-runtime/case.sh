# Symptom: cudaDeviceProp has no member clockRate; cudaThreadSetLimit is undefined; too few arguments in function call...
# Right result: from CUDA, C++ and C, each old call does what it did.
. ./tools.sh
from_cuda 13
cuda=$(cuda_root)
${W:-nvcc} -x cu calls.c -L"$cuda/lib64/stubs" -lcuda -o from-cuda
$W g++ -x c++ -I"$cuda/include" calls.c -L"$cuda/lib64" -L"$cuda/lib64/stubs" -lcudart -lcuda -o from-c++
$W gcc -std=gnu89 -DCUDA_API_PER_THREAD_DEFAULT_STREAM -I"$cuda/include" calls.c -L"$cuda/lib64" -L"$cuda/lib64/stubs" -lcudart -lcuda -o from-c
ldd from-c | grep 'libcuda.so.1 => not found' && exit 77
for program in from-cuda from-c++ from-c; do
    LD_LIBRARY_PATH="$cuda/lib64:${LD_LIBRARY_PATH-}" ./$program
done
