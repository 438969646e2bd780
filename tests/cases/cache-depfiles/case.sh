# Symptom: none; a cached build asks for dependency files in several ways, or for none.
# Right result: on a miss and on a hit, the same files as the stock tools write, with the same rules in them.
. ./caches.sh
use_cache ccache
export NVWRAP_GPU=none
mkdir stock miss hit

same() {
    for folder in stock miss hit; do
        rm -rf "$folder" && mkdir -p "$folder/o" && cp host.c fill.cu size.h "$folder"
    done
    (cd stock && "$@")
    (cd miss && $W "$@")
    (cd hit && hits 1 $W "$@")
    for folder in miss hit; do
        test "$(cd stock && find . | sort)" = "$(cd $folder && find . | sort)"
        diff -r -x '*.o' -x '*.obj' stock $folder
    done
}

same nvcc -MD -MT custom/fill.o -MF o/fill.dep -c fill.cu -o o/fill.o
same nvcc -c host.c
same nvcc -MMD -MP -c host.c -o 'o/a b.obj'
same nvcc -MD -c host.c -odir o
same gcc -MMD -MP -c host.c -o "o/a\$b.o"
same gcc -MD -c host.c
same gcc -MD -MT one -MQ "t\$o" -MF o/rules -c host.c -o o/host.o
