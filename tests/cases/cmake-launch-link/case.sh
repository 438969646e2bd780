# Symptom: cannot find -lcutil, and a device link for 'compute_35'; a compiler launcher sees neither.
# Right result: RULE_LAUNCH_LINK repairs them, and passes ar and ranlib through.
. ./tools.sh
. ./project.sh
write_project ""
sed -i '/CUDA_ARCHITECTURES/d' CMakeLists.txt
echo 'set_target_properties(k PROPERTIES CUDA_ARCHITECTURES 35)' >> CMakeLists.txt
echo "set_property(GLOBAL PROPERTY RULE_LAUNCH_LINK \"$W\")" >> CMakeLists.txt
cmake -B build -DCMAKE_CUDA_COMPILER_LAUNCHER="$W"
builds_plainly cmake build
