# Symptom: /usr/bin/g++-4.8: No such file or directory, from -ccbin, NVCC_CCBIN or the link.
# Right result: an installed compiler is used; a missing cross compiler is never replaced.
. ./tools.sh
write_kernel seven
write_main seven
$W -ccbin /usr/bin/g++-4.8 -c seven.cu
NVCC_CCBIN=/opt/gcc-4.4/bin $W -c seven.cu
$W g++-4.8 main.c seven.o -o app
test "$(./app)" = 7
fails $W -ccbin riscv-none-linux-gnu-g++ -c seven.cu
fails $W riscv-none-linux-gnu-g++ -c main.c
