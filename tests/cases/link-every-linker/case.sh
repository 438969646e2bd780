# Symptom: undefined reference to `cudaRuntimeGetVersion', from every compiler and linker.
# Right result: the program starts by itself, with a stub folder neither needed nor in its run path.
. ./tools.sh
need clang gfortran ld.gold ld.lld
unset LIBRARY_PATH
write_kernel seven
write_main seven
$W -c seven.cu
gcc -c main.c
for compiler in gcc clang gfortran; do
    for linker in bfd gold lld; do
        $W $compiler -fuse-ld=$linker main.o seven.o -o app 2> err
        test "$(run_alone ./app)" = 7
        fails grep -v '^nvwrap: ' err
        rm app
    done
done
$W gcc -static main.o seven.o -o app
test "$(./app)" = 7

# conda-forge has no stub of the driver for CUDA 12.0.
[ -e "$(cuda_root)/lib64/stubs/libcuda.so" ] || exit 0
echo 'int cuInit(unsigned); int main(void) { return cuInit(0); }' > driver.c
$W gcc driver.c -o driver
needs libcuda.so.1 driver
readelf -d driver | fails grep stubs
$W gcc driver.c -lcuda -o driver
readelf -d driver | fails grep stubs
