# Symptom: reference to 'cuda' is ambiguous, in nvcc's generated stubs, after `using namespace thrust`
# Right result: the file compiles, and its own thrust::cuda keeps its meaning.
${W:-nvcc} using.cu -o using
./using
