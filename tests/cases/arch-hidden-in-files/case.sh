# Symptom: Unsupported gpu architecture, from a target that is in a nested options file or in NVCC_APPEND_FLAGS.
# Right result: it is repaired wherever it is, and the other flags beside it still count.
. ./tools.sh
. ./images.sh
export NVWRAP_GPU=8.6
printf '#if ONE + TWO != 3\n#error lost\n#endif\n__global__ void k() {}\n' > k.cu
printf '\357\273\277-arch=sm_30 -DONE=1\r\n' > 'inner 中.txt'
echo '--options-file "inner 中.txt" -DTWO=2' > outer.txt
$W -optf outer.txt -c k.cu
runs_on k.o 86
rm k.o
NVCC_PREPEND_FLAGS=-DONE=1 NVCC_APPEND_FLAGS='-DTWO=2 -arch=sm_35' $W -arch=sm_80 -c k.cu
runs_on k.o 86
