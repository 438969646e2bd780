# Symptom: cannot find -lnvToolsExt, for an object that calls NVTX as a library
# Right result: the calls reach a profiler; and where the library exists, it is the one used.
. ./tools.sh
cuda=$(cuda_root)
gcc -c ranges.c
$W gcc ranges.o -lnvToolsExt -o ranges
gcc -shared -fPIC -I"$cuda/include" profiler.c -o profiler.so
test "$(export NVTX_INJECTION64_PATH="$PWD/profiler.so" && run_alone ./ranges)" = "profiler saw setup"
printf 'int puts(const char *);\nint nvtxRangePushA(const char *name) { return puts("own"); }\n' > own.c
gcc -c own.c
ar rcs libnvToolsExt.a own.o
$W gcc ranges.o -L. -lnvToolsExt -o own
test "$(./own)" = own
