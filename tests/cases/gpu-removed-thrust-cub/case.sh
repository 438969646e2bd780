# Symptom: namespace "thrust" has no member "unary_function"; namespace "cub" has no member "Sum"; and the like
# Right result: the old names compute what a loop on the CPU does.
. ./tools.sh
# Its messages do not quote the source, which alone names thrust::random::experimental.
[ "$(cuda_release)" != 12.0 ] || exit 77
${W:-nvcc} old.cu -o old
./old
