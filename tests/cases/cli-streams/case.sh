# Symptom: none; the build reads stdin, shows colours on a terminal, and runs its program.
# Right result: stdin survives a retry, colours arrive, and -run gets our stdin and gives its exit status.
. ./tools.sh
need script
echo '__global__ void k(unsigned *v) { *v = __reduce_add_sync(~0u, *v); }' | NVWRAP_GPU=none $W -x cu -ptx - -o k.ptx
grep redux k.ptx
echo 'int f(void) { return undeclared; }' > bad.c
TERM=xterm script -qec "gcc -c bad.c" /dev/null > stock || true
TERM=xterm script -qec "$W gcc -c bad.c" /dev/null > got || true
grep "$(printf '\033')" got
cmp got stock
printf '#include <stdio.h>\nint main() { return getchar() - 48; }\n' > digit.cu
want=0 got=0
echo 5 | nvcc -run digit.cu || want=$?
echo 5 | $W -Wall -run digit.cu || got=$?
test "$want" != 0
test "$got" = "$want"
