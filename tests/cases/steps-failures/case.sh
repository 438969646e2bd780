# Symptom: none. A step fails while later ones are already running.
# Right result: nvcc's messages and status, the outputs of the sources before the fault, and none of those after it.
. ./steps.sh
export NVWRAP_GPU=none
lend_tokens +++++++
two='-gencode arch=compute_75,code=sm_75 -gencode arch=compute_90,code=sm_90'

for fault in PREPROCESSOR FRONT_END DEVICE_ONLY PTXAS HOST_COMPILER; do
    same -c first.cu faulty.cu last.c -D$fault -MD $two -Xcompiler -Werror=sign-compare
    grep -q '^status [1-9]' actual
done
same first.cu -o program
grep -q '^status [1-9]' actual
same -c missing.cu last.c
