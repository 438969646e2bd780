# Fault: the disk fills up under the output, the temporary files or the cache.
# Right result: a failure that says so and leaves no output; or, if only the cache is full, a build that works.
. ./faults.sh
need_mounts
mkdir full
mount -t tmpfs -o size=64k none full
fill() { fails dd if=/dev/zero of=full/filler bs=4k; }
write_kernel k
echo 'char big[200000] = { 1 };' | tee big.c >> k.cu
echo '#include <stdio.h>' >> big.c

# The output runs out of room half-way.
for command in 'gcc -c big.c' 'nvcc -c k.cu' 'nvcc -arch=sm_20 -c k.cu' 'nvcc -E k.cu'; do
    fails $W $command -o full/out 2> err
    is_empty full
    is_empty tmp
done
grep -i 'space' err
if command -v ccache; then
    CCACHE_DIR=$PWD/ccache NVWRAP_CACHE=ccache fails $W gcc -c big.c -o full/out 2> err
    grep 'No space left' err
    is_empty full
fi

TMPDIR=$PWD/full fails $W -c k.cu 2> err
test -s err
test ! -e k.o
is_empty full

fill
for command in 'gcc -E big.c' 'gcc -M big.c' 'nvcc -M k.cu' 'explain -c k.cu'; do
    fails $W $command > full/redirected 2> err
    grep 'No space left' err
done

# What nvcc answered with no room for its temporary files must not be remembered.
$W explain -arch=sm_20 k.o > want
$W doctor > want-doctor || true
rm -r cache
TMPDIR=$PWD/full $W explain -arch=sm_20 k.o
$W explain -arch=sm_20 k.o | cmp want -
$W doctor | cmp want-doctor -

XDG_CACHE_HOME=$PWD/full NVWRAP_LOG=$PWD/full/log $W -Wno-deprecated-gpu-targets -c k.cu 2> err
test ! -s err
test -s k.o
test -z "$(find full -name '*.tmp')"

# With no room for its summary, a wrapped build still runs.
printf 'all:\n\tgcc -pipe -c big.c\n' > Makefile
XDG_CACHE_HOME=$PWD/full TMPDIR=$PWD/full $W make
test -s big.o
