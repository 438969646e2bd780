# Symptom: ccache on its own returns the old object after an edit that `nvcc -E` does not show.
# Right result: an unchanged compile hits, and every change reaches the object.
. ./caches.sh
use_cache ccache
export NVWRAP_GPU=none
mkdir first second
echo '#define VALUE "value-one"' > second/value.h
echo 'const char *host = "host-one";' > 'host only.h'
echo '#define TARGET "target_one"' > target.h
compile() {
    rm -f k.o
    $W -Ifirst -Imissing -isystem second -gencode arch=compute_75,code=sm_75 -gencode arch=compute_90,code=sm_90 \
        -no-compress -c k.cu
}
shows() {
    hits 0 compile
    grep -q "$1" k.o
}

shows value-one
touch k.cu second/value.h
hits 1 compile
grep -q value-one k.o
test ! -e k.d

sed -i s/one/two/ 'host only.h' && shows host-two
sed -i s/one/two/ target.h && shows target_two
sed -i s/one/two/ second/value.h && shows value-two

# A new header ahead of the old one, also in a folder that did not exist, and one that is only tested for.
mkdir missing && echo '#define VALUE "value-three"' > missing/value.h && shows value-three
mkdir first/optional && touch first/optional/extra.h && shows has-extra
rm -r missing first/optional
hits 1 compile
grep -q value-two k.o
fails grep -q has-extra k.o

(export NVCC_APPEND_FLAGS=-DFROM_FLAGS && shows from-flags)
printf 'rules:\n  - {id: own, add: [-DFROM_FLAGS=2], why: a test}\n' > own.yaml
(export NVWRAP_PROFILES=./own.yaml && shows from-flags)

# The same command, with another program behind the name of the host compiler.
mkdir bin
printf '#!/bin/sh\nexec %s "$@"\n' "$(command -v gcc)" > bin/gcc
chmod +x bin/gcc
PATH=$PWD/bin:$PATH
hits 0 compile
sed -i 's/"\$@"/-DFROM_FLAGS &/' bin/gcc && shows from-flags
