# Symptom: undefined reference to `__cudaRegisterFatBinary', when g++ links objects of a toolkit that is not first on PATH.
# Right result: each program gets the runtime of the toolkit that compiled it, whatever folder the link names.
. ./tools.sh
write_kernel seven
write_main seven
export PATH="$PATH:$OLDER/bin"
"$OLDER/bin/nvcc" -c seven.cu -o older.o
$W g++ main.c older.o -o older
test "$(run_alone ./older)" = 7
$W g++ main.c older.o -lcudart -o older
test "$(run_alone ./older)" = 7

nvcc -c seven.cu -o newer.o
$W g++ main.c newer.o -L"$OLDER/lib64" -lcudart -o newer
test "$(run_alone ./newer)" = 7
needs libcudart.so.13 newer
