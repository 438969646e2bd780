# Symptom: multiple definition of `count', from a header that declares it without extern.
# Right result: one variable, with its initial value, as before gcc 10. Two real definitions stay an error.
. ./tools.sh
write_kernel seven
echo 'int count; void bump(void) { count++; }' > bump.c
echo 'int count = 40;' > start.c
echo 'int count = 1;' > clash.c
echo 'int count, seven(int); void bump(void); int main(void) { bump(); bump(); return count + seven(0) != 49; }' > main.c
$W -c seven.cu
gcc -O2 -c bump.c start.c clash.c main.c
ar rcs libbump.a bump.o
before=$(cat ./*.o libbump.a | cksum)
$W gcc main.o start.o seven.o -L. -lbump -o app
./app
$W main.c bump.c start.c seven.o -o app
./app
fails $W gcc main.o bump.o start.o clash.o seven.o -o app
test "$(cat ./*.o libbump.a | cksum)" = "$before"
