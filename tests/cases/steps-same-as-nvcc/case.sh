# Symptom: none. nvwrap runs nvcc's steps itself, side by side and some of them early.
# Right result: the same machine code, symbols, messages, depfiles and status as nvcc's.
. ./steps.sh
export NVWRAP_GPU=none
lend_tokens +++++++
two='-gencode arch=compute_75,code=[sm_75,sm_86] -gencode arch=compute_90,code=[sm_90,compute_90]'
$W explain -c sources/a.cu | grep -q parallel-steps

same -c a.cu
same -O2 -c a.cu $two -Xptxas -v -Xcompiler -Wall,-fPIC
same -c b.cu -t2 $two -use_fast_math
# With -G no two runs of nvcc give the same bytes.
(SECTIONS='' same -G -c b.cu)
same -g -lineinfo -c a.cu -o out/debug.o -MD -MP -std=c++17 '-DTEXT="a b;c*"'
same -dc a.cu b.cu -odir out -MMD -arch=sm_80
same a.cu b.cu main.c more.cpp -O1 -o program -MD -Xlinker '-rpath,$ORIGIN'
same -rdc=true a.cu b.cu main.c more.cpp -arch=sm_80
same -dc two-ids.cu
same -dc -dlto a.cu -arch=sm_80
same -lib a.cu main.c -o old.a
same -shared -Xcompiler -fPIC,-fstack-usage a.cu -o liba.so -cudart shared -arch=compute_80
# As CMake writes it.
same -forward-unknown-to-host-compiler --options-file flags.rsp -O3 -fPIC -MD -MT out/m.o -MF out/m.o.d -x cu -c 'sub dir/名 字.cu' -o out/m.o
same -O2 -c large.cu -arch=sm_90
# A shell has to expand this one, so nvcc runs it.
same -c a.cu $two '-DTEXT=$PATH_THAT_IS_UNSET' -MD
