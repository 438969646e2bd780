# Symptom: "No supported gcc/g++ host compiler found", from the gcc that Debian's toolkit gives nvcc; or a cross
# compiler that is too new.
# Right result: a compiler that works stands in for the first, and none for the second.
. ./tools.sh
write_kernel seven
write_main seven
export XDG_CACHE_HOME="$PWD/cache"
real=$(command -v g++)
mkdir broken cross
printf '#!/bin/sh\necho "ERROR: No supported gcc/g++ host compiler found." >&2\nexit 1\n' > broken/gcc
printf '#!/bin/sh\nexec "%s" -w -U__GNUC__ -D__GNUC__=99 -U__%s__ -D__riscv "$@"\n' "$real" "$(uname -m)" > cross/gcc
cp broken/gcc broken/g++
cp cross/gcc cross/riscv64-linux-gnu-g++
chmod +x broken/* cross/*

for compiler in cross cross/riscv64-linux-gnu-g++; do
    fails $W -ccbin "$PWD/$compiler" -c seven.cu
    test ! -e seven.o
done

PATH=$PWD/broken:$PATH
rm -r cache
fails nvcc -c seven.cu
$W doctor | grep 'in place of.*broken/gcc (which does not run)'
$W -c seven.cu main.c
$W main.o seven.o -o app
test "$(./app)" = 7

# The toolkit's facts are whole, and so are not asked for again.
need strace
strace -f -e trace=execve -o calls $W explain -c seven.cu
fails grep -e --help calls
