# Symptom: CMake's compiler checks fail for retired architectures, and read nvcc's -v output when they pass.
# Right result: the project configures, builds with lock-step warps and follows its header.
command -v cmake > /dev/null || exit 77
export NVWRAP_GPU=9.0
. ./images.sh
cmake -B build -DCMAKE_CUDA_COMPILER="$W" -DCMAKE_CUDA_ARCHITECTURES='35;52'
cmake --build build
runs_on build/sum 90
echo '#error rebuilt' > width.h
if cmake --build build > log 2>&1; then exit 1; fi
grep -q rebuilt log
