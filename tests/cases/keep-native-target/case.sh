# Symptom: none; the command has -arch=native, which nvwrap spells out. A made-up driver has an 8.6 and a 9.0 card.
# Right result: the images that the real nvcc chooses when it asks the same driver, and no message.
. ./tools.sh
. ./images.sh
unset CUDA_VISIBLE_DEVICES
export LD_LIBRARY_PATH="$PWD/driver" XDG_CACHE_HOME="$PWD/cache"
mkdir driver
for name in cuda nvidia-ml; do gcc -shared -fPIC -DSTATUS=0 "$TESTS/cases/detect-gpu/driver.c" -o driver/lib$name.so.1; done
# Older releases ask through the runtime, which wants a whole driver.
"$(cuda_root)/bin/__nvcc_device_query" || exit 77
write_kernel k

same_as_nvcc() {
    nvcc -arch=native -c k.cu -o stock.o
    test "$(images stock.o | xargs)" = "$1"
    $W explain -arch=native -c k.cu | grep target-native
    $W -arch=native -c k.cu 2> err
    test ! -s err
    test "$(images k.o | xargs)" = "$1"
}

same_as_nvcc 'sass 86 sass 90'
export CUDA_VISIBLE_DEVICES=1
same_as_nvcc 'sass 90'
