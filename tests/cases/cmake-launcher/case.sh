# Symptom: Unsupported gpu architecture 'compute_35', for one target of a CMake project.
# Right result: as CMAKE_CUDA_COMPILER_LAUNCHER, nvwrap repairs the compile, whose includes are in an options file.
. ./tools.sh
. ./images.sh
export NVWRAP_GPU=8.6
write_kernel seven
write_main seven
cmake -S . -B build -DCMAKE_CUDA_COMPILER_LAUNCHER="$W"
cmake --build build
test "$(build/app)" = 7
runs_on build/app 86
