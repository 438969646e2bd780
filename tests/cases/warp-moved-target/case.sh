# Symptom: code under `#if __CUDA_ARCH__ == 350` becomes an empty kernel when the target is replaced.
# Right result: it is kept; where it cannot be, the build stops and names the line.
export NVWRAP_GPU=none
$W -arch=sm_35 -ptx guarded.cu
for value in 1350 1700 2350; do grep -q "$value" guarded.ptx; done
$W -arch=sm_35 -c guarded.cu -keep
grep -Eq '^\.target sm_[56]' guarded.ptx
$W -arch=sm_70 -ptx guarded.cu
grep -q 3700 guarded.ptx
test "$(grep -Ec '1350|1700|2350' guarded.ptx)" = 0

# A library that picks its host side by the PTX's version needs that to match the macro.
$W -arch=sm_35 -c guarded.cu -DTUNED -keep
grep -q 1350 guarded.ptx
grep -q '^\.target sm_35' guarded.ptx

# The toolkit has no shuffle at this __CUDA_ARCH__, and nothing is lost without it.
$W -arch=sm_20 -ptx branches.cu
grep -q shfl branches.ptx

# Old intrinsics need a lower target, and this kernel a higher one.
if $W -arch=sm_80 -c lost.cu -DOLD 2> messages; then exit 1; fi
grep 'lost.cu:7: .*compute_80.*compute_60' messages
if $W -arch=sm_75 -c lost.cu 2> messages; then exit 1; fi
grep 'lost.cu:14: .*compute_75.*compute_80' messages
# The same where nvcc has to run its own steps.
if NVWRAP_DISABLE=nvcc-steps-checked $W -arch=sm_75 -dc -MD lost.cu 2> messages; then exit 1; fi
grep 'lost.cu:14: .*compute_75.*compute_80' messages
test ! -e lost.o

if $W -arch=sm_80 -c lost.cu -DOLD -DNEW -DELSE 2> messages; then exit 1; fi
grep 'nvwrap: .*__shfl_sync' messages
$W -arch=sm_80 -c lost.cu -DOLD -DELSE
