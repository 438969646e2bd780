# Symptom: no cache takes a command that compiles several sources, or compiles and links.
# Right result: each source is cached on its own, for the GPU that it was built for; nvcc's messages and files stay.
. ./caches.sh
use_cache ccache
export NVWRAP_GPU=none
# nvcc warns once about the repeated option.
set -- -O1 -O2 a.cu b.cu c.c -lm -o prog

nvcc "$@" 2> stock.err
ls > stock.list
hits 0 $W "$@"
rm prog
hits 3 errors_to err $W "$@"
test "$(./prog)" = 11
cmp stock.err err
rm err
ls | cmp stock.list -

sed -i s/10/20/ b.cu
hits 2 $W "$@"
test "$(./prog)" = 21
hits 3 $W -O1 -O2 -c a.cu b.cu c.c
nvcc a.o b.o c.o -o again
test "$(./again)" = 21

export NVWRAP_GPU=9.0
hits 0 $W -O1 -O2 -c b.cu

# nvcc stops at the first source that fails.
rm ./*.o
echo 'syntax error' > bad.c
fails $W -c c.c bad.c b.cu
test -e c.o
test ! -e b.o
