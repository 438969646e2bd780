# Symptom: reference to 'cuda' is ambiguous, in nvcc's generated stubs, after `using namespace thrust`
# Right result: the file compiles, and its own thrust::cuda keeps its meaning.
# CUDA 13.2 has a second fault with no repair, for which the edit is named.
. ./tools.sh
if ! ${W:-nvcc} using.cu -o using 2> err; then
    test "$(cuda_release)" = 13.2
    grep thrust-namespace-breaks-cub err
    exit
fi
./using
