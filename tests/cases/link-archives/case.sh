# Symptom: undefined references from members of archives, thin ones too, that come ahead of their users; and from LTO.
# Right result: only the members that are used count, and an input that cannot be read does no harm.
. ./tools.sh
write_kernel seven
write_main seven
echo 'int absent(void), cuInit(unsigned); int unused(void) { return absent() + cuInit(0); }' > unused.c
$W -c seven.cu
gcc -c main.c unused.c
mkdir 'lib 库'
ar rcs 'lib 库/libfat.a' seven.o unused.o
ar rcsT 'lib 库/libthin.a' seven.o unused.o
for line in 'main.o -lfat' 'main.o -lthin' '-lfat main.o' '-lthin main.c'; do
    $W gcc -L'lib 库' $line -o app
    test "$(run_alone ./app)" = 7
    fails needs libcuda.so app
    rm app
done

echo 'int cudaRuntimeGetVersion(int *); int main(void) { int v = 0; cudaRuntimeGetVersion(&v); return !v; }' > lto.c
gcc -flto -c lto.c
$W gcc -flto lto.o -o app
./app

# With no CUDA in it, the order is the user's own affair.
echo 'int seven(int launch) { return 7; }' > plain.c
gcc -c plain.c
ar rcs libplain.a plain.o
fails $W gcc -L. -lplain main.o -o app 2> err
fails grep nvwrap err
