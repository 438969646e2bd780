# Symptom: undefined reference to `__cudaRegisterLinkedBinary_...', from g++ linking -dc objects built for the default target.
# Right result: the kernel runs from machine code and calls into the other file, in a program and in a shared library.
. ./tools.sh
echo '__device__ int offset = 100; __device__ int shifted(int x) { return 2 * x + offset; }' > shifted.cu
write_main compute
$W -Xcompiler -fPIC -dc compute.cu shifted.cu
ar rcs libshifted.a shifted.o
$W gcc main.c compute.o -L. -lshifted -o app
result=$(CUDA_DISABLE_PTX_JIT=1 ./app)
[ "$result" != -77 ] || exit 77
test "$result" = 142
$W g++ -shared compute.o shifted.o -o libcompute.so
$W gcc main.c ./libcompute.so -o app
test "$(CUDA_DISABLE_PTX_JIT=1 ./app)" = 142
$W main.c compute.o shifted.o -o app
test "$(CUDA_DISABLE_PTX_JIT=1 ./app)" = 142
