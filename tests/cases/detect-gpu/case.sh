# Symptom: none; a made-up driver has two cards, is mismatched, or hangs.
# Right result: the cards that CUDA_VISIBLE_DEVICES leaves are used; a broken driver costs one wait and fails nothing.
. ./tools.sh
unset CUDA_VISIBLE_DEVICES
export LD_LIBRARY_PATH="$PWD/driver" XDG_CACHE_HOME="$PWD/cache"
mkdir driver
driver() {
    for name in cuda nvidia-ml; do gcc -shared -fPIC "$@" driver.c -o driver/lib$name.so.1; done
}
cards() { $W doctor --json | grep -o '"capability": "[0-9.]*"' | cut -d'"' -f4 | xargs; }

driver -DSTATUS=0
test "$(cards)" = "8.6 9.0"
$W doctor | grep 'Driver: *999\.1, for CUDA up to 19\.2'
test "$(CUDA_VISIBLE_DEVICES=1 cards)" = 9.0
test "$(CUDA_VISIBLE_DEVICES='' cards)" = ""
$W explain -c k.cu | grep 'code=sm_86.*code=sm_90'
SOURCE_DATE_EPOCH=1 $W explain -c k.cu | fails grep sm_86

driver -DSTATUS=803
$W doctor | grep 'Problem:.*error 803'
$W explain -c k.cu | grep nvcc

driver -DSTATUS='hang()'
$W explain -c k.cu | grep nvcc
$W explain -c k.cu | grep nvcc
test "$(wc -l < "$PWD/hangs")" = 1
