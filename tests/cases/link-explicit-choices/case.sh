# Symptom: undefined references, where the user has chosen the runtime or means another library than NVIDIA's.
# Right result: -cudart none stays none, a static runtime stays the only one, and sgemm_ is not taken from NVBLAS.
. ./tools.sh
write_kernel seven
write_main seven
$W -c seven.cu
fails $W -cudart none main.c seven.o -o app
$W gcc -L"$(cuda_root)/lib64" -lcudart_static main.c seven.o -o app
test "$(./app)" = 7
fails needs libcudart app
echo 'void sgemm_(void), fftw_execute(void); int main(void) { sgemm_(); fftw_execute(); }' > blas.c
fails $W gcc blas.c seven.o -o app 2> err
fails grep -E 'nvblas|cufftw' err
