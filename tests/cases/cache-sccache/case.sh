# Symptom: none; the build compiles through sccache.
# Right result: hits with the same messages and depfile, __FILE__ as typed, and no stale object.
. ./caches.sh
use_cache sccache
export NVWRAP_GPU=none
mkdir first second
echo '#define VALUE "value-one"' > second/value.h
set -- -Ifirst -Isecond -MMD -c k.cu

nvcc "$@" 2> stock.err
mv k.d stock.d
hits 0 $W "$@"
rm k.o k.d
hits 1 errors_to hit.err env NVWRAP_CACHE=none $W sccache nvcc "$@"
cmp stock.err hit.err
cmp stock.d k.d
grep -q file:k.cu k.o

echo '#define VALUE "value-two"' > first/value.h
hits 0 $W "$@"
grep -q value-two k.o

echo 'syntax error' >> k.cu
fails $W "$@" 2> err
grep 'k.cu(' err
