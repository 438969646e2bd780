# Symptom: an undefined function that takes a Thrust type, between a file with lock-step warps and one without.
# Right result: the link fails, and says why.
. ./tools.sh
from_cuda 13
export NVWRAP_GPU=none
cp "$TESTS"/cases/keep-mixed-with-unwrapped/*.cu .
$W -arch=sm_35 -c scale.cu
$W -arch=sm_90 -c main.cu
fails $W scale.o main.o -o app 2> err
grep 'nvwrap: .*warp-modes-mixed' err
