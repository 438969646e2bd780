# Symptom: a Makefile names a toolkit that is installed, but is not the one on PATH.
# Right result: that toolkit does all the work, the repairs included.
. ./tools.sh
write_kernel seven
write_main seven
$W make CUDA="$OLDER"
test "$(run_alone ./app)" = 7
needs libcudart.so.12 app

$W "$OLDER/bin/nvcc" --version | grep "release $OLDER_VERSION,"
NVWRAP_NVCC=$OLDER $W --version | grep "release $OLDER_VERSION,"
NVWRAP_NVCC=$OLDER $W -arch=sm_30 -cudart shared main.c seven.cu -o set
test "$(run_alone ./set)" = 7
needs libcudart.so.12 set
