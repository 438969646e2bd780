# Symptom: CMake 4's compiler check fails on 'compute_35'. CMAKE4 names such a cmake.
# Right result: as with CMake 3, in each way of setting nvwrap up.
. ./tools.sh
. ./project.sh
need "${CMAKE4:-cmake4}" ninja
cmake=${CMAKE4:-cmake4}
write_project ""
$W "$cmake" -B under -G Ninja
builds_plainly "$cmake" under
"$cmake" -B file -C "${W%/bin/*}/share/nvwrap/nvwrap.cmake"
builds_plainly "$cmake" file
echo 'set_target_properties(app PROPERTIES LINKER_LANGUAGE C)' >> CMakeLists.txt
"$cmake" -B compiler -DCMAKE_CUDA_COMPILER="$W" -DCMAKE_C_LINKER_LAUNCHER="$W"
builds_plainly "$cmake" compiler
