# Symptom: a call that has no faithful stand-in
# Right result: the build fails, leaves no object, and nvwrap names the edit.
. ./tools.sh
from_cuda 13
cuda=$(cuda_root)
fails ${W:-nvcc} -rdc=true -c nested.cu 2> err
grep 'nvwrap.*cudaStreamTailLaunch' err
test ! -e nested.o
fails $W g++ -I"$cuda/include" -c libraries.cpp 2> err
for edit in 'Keep the matrix in CSR' cusparseSpMM cusparseSpSM cusparseSparseToDense 'pad each row' \
    cudaMemoryTypeUnregistered cudaLaunchKernel cudaLaunchCooperativeKernel; do
    grep "nvwrap.*$edit" err
done
