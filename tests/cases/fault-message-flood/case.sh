# Fault: the compiler writes 100 MB of messages, or the reader of its output goes away.
# Right result: every byte arrives, a cause at the very end is still seen, and nothing is left behind.
. ./faults.sh
fake bin/gcc << 'END'
case $* in *-dM* | *-print-*) exit 1 ;; *-DMENDED*) exit 0 ;; esac
seq -f 'a.c:%.0f:1: error: one of very many messages, each of which is a hundred bytes long, or very nearly so' 1000000 >&2
[ -z "$LAST" ] || echo "a.c:1:1: error: $LAST" >&2
exit 3
END
touch a.c
bin/gcc 2>&1 | cksum > want
test "$(cut -d' ' -f2 want)" -gt 100000000
{ $W bin/gcc -c a.c 2>&1 || echo $? > status; } | cksum | cmp want -
test "$(cat status)" = 3

echo 'rules: [{id: mend, on_error: the_cause, add: -DMENDED, why: it is needed}]' > .nvwrap.yaml
LAST=the_cause $W bin/gcc -c a.c 2> err
test "$(wc -l < err)" = 1

printf '%s\n' 'head -c 100000000 /dev/zero | tr "\0" x >&2; exit 3' | fake bin/cc
test "$($W bin/cc -c a.c 2>&1 | wc -c)" = 100000000

echo '#include <cuda_runtime.h>' > k.cu
{ env --default-signal $W -E k.cu || echo $? > status; } | head -n 1
test "$(cat status)" = 141
is_empty tmp
