# Symptom: CMake's compiler check fails on 'compute_35'.
# Right result: one line, in the project or on the command line, sends everything through nvwrap.
. ./tools.sh
. ./project.sh
need ninja
file=${W%/bin/*}/share/nvwrap/nvwrap.cmake
write_project "include(\"$file\")"
cmake -B included
builds_plainly cmake included
write_project ""
cmake -G Ninja -B given -DCMAKE_CUDA_COMPILER="$(command -v nvcc)" -C "$file"
builds_plainly cmake given
