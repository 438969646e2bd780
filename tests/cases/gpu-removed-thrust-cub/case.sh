# Symptom: namespace "thrust" has no member "unary_function"; namespace "cub" has no member "Sum"; and the like
# Right result: the old names compute what a loop on the CPU does.
${W:-nvcc} old.cu -o old
./old
