# Symptom: class "cudaDeviceProp" has no member "clockRate", where a shared library lies between filling and reading.
# Right result: the field holds the device's value, or the link or the loading fails. It is never silently empty.
. ./tools.sh
from_cuda 13
cuda=$(cuda_root)
gcc -shared -fPIC -I"$cuda/include" "$TESTS/cases/removed-deviceprop-fields/runtime.c" -o runtime.so
run() { LD_LIBRARY_PATH="$PWD:$cuda/lib64" LD_PRELOAD=./runtime.so "$@"; }
library() { $W -cudart shared -shared -Xcompiler -fPIC "$@"; }

echo 'extern "C" cudaDeviceProp *fill() { static cudaDeviceProp p; cudaGetDeviceProperties(&p, 0); return &p; }' > fill.cu
echo 'extern "C" int speed(const cudaDeviceProp *p) { return p->clockRate; }' > speed.cu
cat > main.cu << 'END'
#include <stdio.h>
extern "C" cudaDeviceProp *fill();
extern "C" int speed(const cudaDeviceProp *);
int main() { printf("%d\n", speed(fill())); }
END
$W -Xcompiler -fPIC -c fill.cu
$W -Xcompiler -fPIC -c speed.cu
$W -c main.cu

# The library reads.
library speed.o -o libspeed.so
for linker in bfd gold lld; do
    $W g++ -fuse-ld=$linker main.o fill.o -L. -lspeed -L"$cuda/lib64" -lcudart -o app
    test "$(run ./app)" = 1700000
done
$W -cudart shared main.cu fill.cu -L. -lspeed -o app
test "$(run ./app)" = 1700000
fails nvcc -cudart shared main.o fill.o -L. -lspeed -o app 2> err
grep nvwrap_must_link_the_program_that_fills_cudaDeviceProp err
printf '#include <dlfcn.h>\nint main(void) { return !dlopen("./libspeed.so", RTLD_LAZY); }\n' > load.c
gcc load.c -ldl -o load
status=0
run ./load || status=$?
test $status = 1

# The library fills, with either runtime.
for runtime in shared static; do
    nvcc -cudart $runtime -shared fill.o -o libfill.so
    for reader in speed.o speed.cu; do
        fails $W -cudart shared main.o $reader -L. -lfill -o refused 2> err
        grep 'libfill.so fills.*cudaDeviceGetAttribute' err
        test ! -e refused
    done
done
sed 's/speed/other/' speed.cu > other.cu
library fill.o other.cu -o libfill.so
$W -cudart shared main.o speed.o -L. -lfill -o app
test "$(run ./app)" = 1700000

# A helper in a header, which nothing calls, asks for nothing.
echo 'inline int unused(const cudaDeviceProp &p) { return p.clockRate; }' > helper.h
printf '#include "helper.h"\nextern "C" int one() { return 1; }\n' > one.cu
library one.cu -o libspeed.so
run ./load
