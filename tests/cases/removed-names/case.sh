# Symptom: a removed header, __CUDACC_VER__, and constants of the driver, cuFFT and cuBLAS, in one file
# Right result: each name has its old value or its successor's.
. ./tools.sh
test -e "$(cuda_root)/include/cufft.h" || exit 77
${W:-nvcc} names.cu -o names
test "$(./names)" = "12 10 20 2 2"
