# Symptom: the link passes, and dlopen fails with: undefined symbol: __cudaRegisterFatBinary
# Right result: it loads, on the shared runtime, which its program then shares; one that asks to stay open is left so.
. ./tools.sh
write_kernel seven
write_kernel other
write_main seven
$W -Xcompiler -fPIC -c seven.cu other.cu
gcc load.c -o load -ldl
$W gcc -shared seven.o -o libseven.so
test "$(run_alone ./load ./libseven.so)" = 7
needs libcudart.so libseven.so
nm libseven.so | fails grep -i ' t cudaMalloc'

$W g++ main.c other.o -L. -lseven -Wl,-rpath,"$PWD" -o app
test "$(run_alone ./app)" = 7
needs libcudart.so app

$W g++ -shared -Wl,--as-needed -L"$(cuda_root)/lib64" -lcudart seven.o -o early.so
test "$(run_alone ./load ./early.so)" = 7

$W g++ -shared -Wl,--allow-shlib-undefined seven.o -o open.so
g++ -shared -Wl,--allow-shlib-undefined seven.o -o stock.so
cmp open.so stock.so

$W -Xcompiler -fPIC -dc seven.cu
$W g++ -shared seven.o -o separate.so
test "$(run_alone ./load ./separate.so)" = 7
