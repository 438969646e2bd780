# Symptom: none; the user asks what would happen.
# Right result: the command, each change with rule and file, and nothing built. A rule can be switched off and logged.
. ./tools.sh
export NVWRAP_GPU=none
write_kernel seven
write_main seven
$W explain -arch=sm_30 -Wall -c seven.cu > plan
grep 'nvcc .*-Xcompiler -Wall' plan
grep 'target-retired' plan
grep 'profiles/targets\.yaml:[0-9]' plan
test ! -e seven.o
NVWRAP_DISABLE=target-retired fails $W -arch=sm_30 -c seven.cu
NVWRAP_DISABLE=all fails $W -Wall -c seven.cu
NVWRAP_QUIET=1 NVWRAP_LOG=log $W -Wall -arch=sm_80 -c seven.cu 2> err
test ! -s err
grep 'change: .*gcc-flags' log
gcc -c main.c
$W explain --json g++ main.o seven.o | grep -E '("-lcudart_static|/libcudart_static\.a)".*"rule": "cuda-library-missing"'
test ! -e a.out
