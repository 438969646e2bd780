# Symptom: a project sets CMAKE_CUDA_COMPILER to a path, which no shim on PATH reaches and which may be gone.
# Right result: configured under nvwrap, it builds in plain commands with either generator.
. ./tools.sh
. ./project.sh
need ninja
write_project "set(CMAKE_CUDA_COMPILER $(command -v nvcc))"
$W cmake -G Ninja -B named
builds_plainly cmake named
write_project "set(CMAKE_CUDA_COMPILER /usr/local/cuda-8.0/bin/nvcc)"
$W cmake -B gone -DCMAKE_C_COMPILER=gcc-4.8
builds_plainly cmake gone
