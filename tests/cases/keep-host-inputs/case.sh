# Symptom: none; nvcc is given assembly and preprocessed C, which it hands to the host compiler itself.
# Right result: nvcc builds them, with its own macros and runtime and no message. Only what it cannot do goes to gcc.
. ./tools.sh
printf '#ifdef __CUDA_ARCH_LIST__\n.data\n.globl marked\nmarked: .long 7\n#endif\n' > marked.S
printf '.section .note.GNU-stack, "", %%progbits\n' | tee -a marked.S > empty.s
echo 'int cudaGetLastError(void); int call(void) { return cudaGetLastError(); } int main(void) { return 0; }' > main.i

nvcc -c marked.S -o stock.o
$W -Wno-deprecated-gpu-targets -c marked.S 2> err
test ! -s err
nm stock.o | grep marked
nm marked.o | grep marked
nvcc main.i empty.s -o app 2> want
$W main.i empty.s -o app 2> got
cmp want got
./app

$W -MMD -c marked.S
grep marked.S marked.d
printf '#include <iostream>\nint main() { std::cout << 7; }\n' > old.C
$W old.C -o old
test "$(./old)" = 7
