# Symptom: /usr/bin/g++-4.8: No such file or directory, from -ccbin, NVCC_CCBIN or the link.
# Right result: an installed compiler is used; a missing cross compiler is never replaced.
. ./tools.sh
write_kernel seven
write_main seven
$W -ccbin /usr/bin/g++-4.8 -c seven.cu
NVCC_CCBIN=/opt/gcc-4.4/bin $W -Wno-deprecated-gpu-targets -c seven.cu 2> err
# Only a toolkit that reads the variable needs the repair.
if NVCC_CCBIN=/opt/gcc-4.4/bin nvcc -c seven.cu; then test ! -s err; else grep -F '[host-compiler]' err; fi
$W g++-4.8 main.c seven.o -o app
test "$(./app)" = 7
fails $W -ccbin riscv-none-linux-gnu-g++ -c seven.cu
fails $W riscv-none-linux-gnu-g++ -c main.c

# The steps that nvwrap adds to a link use the link's compiler, whatever nvcc would pick.
nvcc -dc seven.cu
NVCC_CCBIN=/opt/gcc-4.4/bin $W g++ main.c seven.o -o relocatable
test "$(./relocatable)" = 7
mkdir only
for name in as ld sh; do ln -s "$(command -v $name)" only; done
ln -s "$(command -v g++)" only/g++-99
NVWRAP_NVCC=$(cuda_root) PATH=$PWD/only $W g++-99 main.c seven.o -o versioned
test "$(./versioned)" = 7
