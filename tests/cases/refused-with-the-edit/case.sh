# Symptom: a call that has no faithful stand-in
# Right result: the build fails, leaves no object, and nvwrap names the edit.
cuda=$(dirname "$(dirname "$(readlink -f "$(command -v nvcc)")")")
if ${W:-nvcc} -rdc=true -c nested.cu 2> err; then exit 1; fi
grep 'nvwrap.*cudaStreamTailLaunch' err
test ! -e nested.o
if $W g++ -I"$cuda/include" -c libraries.cpp 2> err; then exit 1; fi
for edit in 'Keep the matrix in CSR' cusparseSpMM cusparseSpSM cusparseSparseToDense 'pad each row' \
    cudaMemoryTypeUnregistered cudaLaunchKernel cudaLaunchCooperativeKernel; do
    grep "nvwrap.*$edit" err
done
