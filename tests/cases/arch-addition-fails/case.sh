# Symptom: none; the source is written for one GPU, and the build machine has another.
# Right result: the build passes as typed, and says that it has no code for the local GPU.
. ./tools.sh
. ./images.sh
NVWRAP_GPU=8.6 $W -gencode arch=compute_90,code=sm_90 -c only90.cu 2> err
test "$(images only90.o)" = "sass 90"
test "$(grep -c . err)" = 1
grep 'nvwrap: built as typed.*8\.6' err
