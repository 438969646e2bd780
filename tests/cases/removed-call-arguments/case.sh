# Symptom: too few arguments to cuCtxCreate_v4; no conversion from int to cudaMemLocation
# Right result: old and new forms mix in one file, in C, C++ and CUDA, and reach the library with the right arguments.
. ./tools.sh
from_cuda 13
need clang++
cuda=$(cuda_root)
gcc -I"$cuda/include" -c library.c
expected='context 4 on 2;context 8 on 3;prefetch host 0;prefetch gpu 1;prefetch gpu 5;advise gpu 2;advise gpu 5;edges 7;'
$W gcc -std=gnu89 -Wall -Werror -I"$cuda/include" calls.c library.o -o from-c
test "$(./from-c)" = "$expected"
$W clang++ -Wall -Werror -I"$cuda/include" -x c++ calls.c -x none library.o -o from-c++
test "$(./from-c++)" = "$expected"
${W:-nvcc} -x cu -c calls.c
nvcc -cudart shared calls.o library.o -o from-cuda
test "$(LD_LIBRARY_PATH="$cuda/lib64" ./from-cuda)" = "$expected"
