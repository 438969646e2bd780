# Symptom: cannot find /opt/cuda-5.5/lib64/libcudart_static.a; cannot find -lnppi; a 32-bit library in lib, not lib64.
# Right result: the installed toolkit's file and the 64-bit neighbour are linked, and the split library is dropped.
. ./tools.sh
write_kernel seven
write_main seven
$W -c seven.cu
$W g++ main.c seven.o /opt/cuda-5.5/lib64/libcudart_static.a -lnppi -o app
test "$(./app)" = 7

mkdir -p vendor/lib vendor/lib64
echo 'int bits(int unused) { return 8 * sizeof(void *); }' > bits.c
gcc -m32 -c bits.c
ar rcs vendor/lib/libbits.a bits.o
gcc -c bits.c
ar rcs vendor/lib64/libbits.a bits.o
write_main bits
$W g++ main.c seven.o -Lvendor/lib -lbits -o app
test "$(./app)" = 64
