# Symptom: cuda_runtime.h and -lcudart are not found, since conda keeps them under targets/ and has no lib64.
# Right result: the program builds and starts, with the environment's runtime.
. ./tools.sh
write_kernel seven
write_main seven
export PATH="$OLDER_CONDA/bin:$PATH"
unset LD_LIBRARY_PATH
echo '#include <cuda_runtime.h>' >> main.c
$W gcc -I"$OLDER_CONDA/include" -c main.c
$W -arch=sm_20 -c seven.cu
# lld searches no folder of its own, so a runtime elsewhere on this machine cannot help.
$W gcc -fuse-ld=lld main.o seven.o -L"$OLDER_CONDA/lib64" -lcudart -o app
test "$(run_alone ./app)" = 7
needs libcudart.so.12 app
