# Fault: 64 calls start at once, and the facts cache is empty.
# Right result: each plans what a lone call plans, and the cache that they leave is whole.
. ./faults.sh
export NVWRAP_GPU=
XDG_CACHE_HOME=$PWD/lone $W explain -arch=sm_20 -c k.cu > want
echo 'int f(void) { return 1; }' > f.c
pids=
for i in $(seq 64); do
    { $W explain -arch=sm_20 -c k.cu > plan$i 2>> err && $W gcc -c f.c -o f$i.o 2>> err; } &
    pids="$pids $!"
done
for pid in $pids; do wait $pid; done
for i in $(seq 64); do
    cmp want plan$i
    cmp f1.o f$i.o
done
diff /dev/null err
is_empty tmp
test -z "$(find cache -name '*.tmp')"
ls -il cache/nvwrap > before
$W explain -arch=sm_20 -c k.cu | cmp want -
ls -il cache/nvwrap | cmp before -
