# Symptom: lock-step warps cannot be had, and a build without them would compute something else.
# Right result: the build stops with the cause and the edit, and no shell expands the options.
nvcc --list-gpu-arch | grep -q compute_60 && exit 77
echo '__global__ void k(int *p) { *p = 1; }' > k.cu

# shellcheck disable=SC2016
if $W -arch=sm_35 -c k.cu -Xcompiler '$(touch expanded)' 2> messages; then exit 1; fi
grep 'nvwrap: .*lock-step.*shell' messages
test ! -e expanded
if $W -arch=sm_35 -dc -dlto k.cu 2> messages; then exit 1; fi
grep 'nvwrap: .*link-time' messages
if NVWRAP_DISABLE=nvcc-steps-checked $W -arch=sm_35 -c k.cu 2> messages; then exit 1; fi
grep 'nvwrap: .*not been checked' messages
test ! -e k.o

# nvcc still speaks for a command that it does not take.
if $W -arch=sm_35 -c k.cu -rdc=maybe 2> messages; then exit 1; fi
grep 'nvcc fatal' messages

# Code that never compiled for its target was not written for lock-step warps.
echo '__global__ void k(int *p) { *p = __match_any_sync(~0u, *p); }' > volta.cu
$W -arch=sm_35 -ptx volta.cu
grep -q '^\.target sm_75' volta.ptx
