# Symptom: the nvcc on PATH is CUDA 13, which cannot build for a Pascal card, and an older toolkit is installed too.
# Right result: the older one compiles and links; a newer card, or a build that names valid targets, stays with 13.
. ./tools.sh
. ./images.sh
write_kernel seven
write_main seven
export PATH="$PATH:$OLDER/bin" NVWRAP_GPU=6.1
$W -c seven.cu 2> err
grep "used CUDA $OLDER_VERSION" err
images seven.o | grep -x 'sass 61'
$W main.c seven.o -o app
test "$(run_alone ./app)" = 7

$W -arch=sm_30 -c seven.cu
runs_on seven.o 61

$W -arch=sm_90 -c seven.cu 2> err
test ! -s err
fails runs_on seven.o 61
NVWRAP_GPU=8.6 $W -c seven.cu 2> err
test ! -s err
images seven.o | grep -x 'ptx 75'

fails env NVWRAP_NVCC="$(command -v nvcc)" $W -arch=sm_61 -c seven.cu -o pinned.o 2> err
grep 'nvwrap.*CUDA 12\.9' err
test ! -e pinned.o
