# Symptom: none; -m32 goes to the host compiler, which still has it.
# Right result: the program stays 32-bit, and nvcc's 64-bit object is never linked into it.
. ./tools.sh
echo 'int main(void) { return sizeof(void *); }' > size.c
gcc -m32 -c size.c || exit 77
$W gcc -m32 size.c -o size 2> err
test ! -s err
readelf -h size | grep ELF32

write_kernel seven
write_main seven
$W -m32 -c seven.cu
readelf -h seven.o | grep ELF64
fails $W gcc -m32 main.c seven.o -o app
test ! -e app
