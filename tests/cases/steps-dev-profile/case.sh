# Symptom: none. A build names every target that the project ships for.
# Right result: the dev profile builds the local GPU's code alone, and old code keeps its warps.
. ./images.sh
export NVWRAP_PROFILES=dev NVWRAP_GPU=8.6
echo '__global__ void k(volatile int *p) { *p = 1; }' > k.cu
$W -c k.cu 2> messages
test "$(images k.o)" = 'sass 86'
test -z "$(grep -v Wno-deprecated-gpu-targets messages)"
many='-gencode arch=compute_75,code=sm_75 -gencode arch=compute_80,code=sm_80 -gencode arch=compute_90,code=compute_90'
$W -dc k.cu $many
$W -dlink k.o $many -o linked.o
test "$(images linked.o)" = 'sass 86'
if nvcc --list-gpu-code | grep -q sm_121; then $W explain -c k.cu | grep -q -- -split-compile; fi

$W -c k.cu -arch=sm_35 -keep
test "$(images k.o)" = 'sass 86'
grep -Eq '^\.target sm_[56]' k.ptx
NVWRAP_GPU=none $W -c k.cu $many
test "$(images k.o | wc -l)" = 3
