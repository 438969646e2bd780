# Symptom: old warp intrinsics do not compile, and code for retired targets loses its lock-step warps.
# Right result: every kind of output holds code that was assembled from PTX for a target below sm_70.
export NVWRAP_GPU=9.0
. ./images.sh
. ./tools.sh
lock_step() { grep -Eq '^\.target sm_[56]' "$1"; }

# Retired targets are enough, with no intrinsic in sight.
$W -arch=sm_35 -ptx plain.cu
lock_step plain.ptx
$W -arch=sm_35 -ptx -x cu /dev/stdin -o /dev/stdout < plain.cu > stdout.ptx
lock_step stdout.ptx
# A target that survives beside them keeps its own warps, unless the source needs the old ones.
mixed='-gencode arch=compute_35,code=sm_35 -gencode arch=compute_80,code=sm_80'
$W $mixed -ptx plain.cu
grep -q '^\.target sm_80' plain.ptx
mkdir kept
$W $mixed -G -c warp.cu -keep -keep-dir kept 2> messages
test "$(grep -c 'nvwrap:.*warp-old-intrinsics' messages)" = 1
nvcc --list-gpu-arch | grep -q compute_60 || fails grep unpredictable messages
for ptx in kept/*.ptx; do lock_step "$ptx"; done
runs_on warp.o 80
runs_on warp.o 90

# Fast math makes cicc choose an instruction that no old target has.
echo '__global__ void k(float *p) { *p = tanhf(*p) + __any(*p); }' > tanh.cu
$W -arch=sm_35 -use_fast_math -cubin tanh.cu

# Inline PTX fails only in ptxas.
$W -arch=sm_90a -cubin inline.cu
readelf -sW inline.cubin | grep -q third_lane

$W -arch=sm_35 -cuda warp.cu -o warp.cpp
g++ -c warp.cpp -o from-cpp.o
runs_on from-cpp.o 90

$W -arch=sm_35 -MMD -MP -c warp.cu -v 2> verbose
grep -q '^#\$ LIBRARIES=' verbose
grep -q '^#\$ ptxas -arch=sm_90' verbose
test "$(grep -v /include/ warp.d | tr -d '\n\\ ')" = 'warp.o:warp.cuwarp.hwarp.h:'

# What -dryrun lists builds the same thing in a shell.
$W -arch=sm_35 -dryrun -ptx warp.cu -o listed.ptx -keep -keep-dir kept 2> listing
test ! -e listed.ptx
sed -n 's/^#\$ //p' listing | grep -E '^(CICC_PATH=|PATH=|[^=]* )' | sh -e
lock_step listed.ptx

$W -arch=sm_35 -lib warp.cu -o libwarp.a
ar t libwarp.a | grep -q warp
status=0
$W -arch=sm_35 -run main.c -run-args 'one,two' -L. -lwarp > out || status=$?
test "$status $(cat out)" = '7 two'
