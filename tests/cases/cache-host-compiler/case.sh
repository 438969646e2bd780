# Symptom: a cache typed ahead of a host compiler, and a cache that is not installed.
# Right result: the first is run as it came; the second is an error that names it.
. ./caches.sh
use_cache ccache
printf '#include <value.h>\nconst char *value = VALUE;\n' > a.c
mkdir bin first second
echo '#define VALUE "value-one"' > second/value.h

printf '#!/bin/sh\nprintf "%%s\\n" "$*" > called\nexec "$@"\n' > bin/ccache
chmod +x bin/ccache
NVWRAP_CACHE='' $W bin/ccache gcc -Isecond -c a.c -o typed.o
test "$(cat called)" = "$(command -v gcc) -Isecond -c a.c -o typed.o"
test -s typed.o

# The setting gives a host compiler the same care as nvcc.
hits 0 $W gcc -Ifirst -Isecond -c a.c
hits 1 $W gcc -Ifirst -Isecond -c a.c -o other.o
echo '#define VALUE "value-two"' > first/value.h
hits 0 $W gcc -Ifirst -Isecond -c a.c
grep -q value-two a.o

for command in "env NVWRAP_CACHE=$PWD/none/sccache $W" "$W none/sccache nvcc" "$W none/sccache gcc"; do
    fails $command -c a.c 2> err
    grep '^nvwrap: .*none/sccache: no such program' err
done
