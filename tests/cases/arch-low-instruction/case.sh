# Symptom: ptxas: Feature 'cp.async' requires .target sm_80 or higher
# Right result: only the target that cannot have it goes; a GPU that could not run the result stops the build.
. ./tools.sh
. ./images.sh
targets='-gencode arch=compute_75,code=sm_75 -gencode arch=compute_90,code=sm_90'
NVWRAP_GPU=none $W $targets -c wait.cu 2> err
test "$(images wait.o | tr '\n' ,)" = "ptx 90,sass 90,"
fails grep ptxas err
rm wait.o
NVWRAP_GPU=7.5 fails $W $targets -c wait.cu 2> err
grep 'nvwrap: .*needs compute capability 8\.0' err
test ! -e wait.o
