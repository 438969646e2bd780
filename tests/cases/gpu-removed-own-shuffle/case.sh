# Symptom: function "__shfl_down(double, unsigned int, int)" has already been defined; identifier "stdout" is undefined
# Right result: the project's shuffle runs, on top of the toolkit's, and a warp adds up 0.5, 1.5, ... 31.5.
${W:-nvcc} -arch=sm_35 sum.cu -o sum
./sum > out
test "$(cat out)" = "512 in 160 calls"
