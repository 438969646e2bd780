# Symptom: error: expected primary-expression before '<' token, from a kernel launch in a .cpp file given to nvcc.
# Right result: the file is compiled as CUDA, beside an object; a mistake in plain C++ is reported as it is.
. ./tools.sh
write_kernel seven
write_main seven
mv seven.cu seven.cpp
gcc -c main.c
$W seven.cpp main.o -o app
test "$(./app)" = 7
echo 'int f() { return missing; }' > plain.cpp
fails $W -c plain.cpp 2> err
fails grep nvwrap err
