# Symptom: files of one program need different warps, and Thrust sits beside __shfl in one of them.
# Right result: each computes what it did on the GPU that it was written for, as machine code and through the JIT.
$W -arch=sm_35 -dc thrust.cu guarded.cu
$W -dc modern.cu
$W -arch=sm_35 thrust.o guarded.o modern.o -o linked
$W -arch=sm_35 -DWHOLE -O2 thrust.cu guarded.cu modern.cu -o whole
$W -arch=sm_30 -G -DWHOLE -DNO_THRUST thrust.cu guarded.cu modern.cu -o debug
./linked > out || exit
test "$(cat out)" = 'sorted 1 scanned 1 lanes 32 guarded 350 tuned 1 called 42'
test "$(./whole)" = "$(cat out)"
test "$(CUDA_FORCE_PTX_JIT=1 ./whole)" = "$(cat out)"
test "$(./debug)" = 'lanes 32 guarded 0 tuned 1 called 42'
