# Symptom: function "atomicAdd(double *, double)" has already been defined; identifier "int_as_float" is undefined
# Right result: the project's atomics and the toolkit's both run, old intrinsics and names in strings give their values.
${W:-nvcc} old.cu -o old
./old
