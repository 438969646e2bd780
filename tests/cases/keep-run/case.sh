# Symptom: none; nvcc -run builds a program and starts it.
# Right result: the same messages, arguments, name and status as with nvcc, from one compile.
. ./tools.sh
cat > show.cu << 'END'
#include <stdio.h>
int main(int argc, char **argv)
{
    int unused;
    while (*argv) printf("[%s]", *argv++);
    return argc;
}
END
mkdir folder
export NVWRAP_LOG="$PWD/log"

same_as_nvcc() {
    rm -f log
    nvcc -arch=sm_80 -run show.cu "$@" > want 2>&1 || echo "status $?" >> want
    $W -arch=sm_80 -run show.cu "$@" > got 2>&1 || echo "status $?" >> got
    grep 'warning.*unused' want
    cmp want got
    test "$(grep -c 'ran:.*show\.cu' log)" = 1
}

same_as_nvcc -run-args 'one,two three' -run-args four
same_as_nvcc -o 'my program'
same_as_nvcc -o "$PWD/folder/named"
same_as_nvcc -odir folder

NVCC_APPEND_FLAGS=-arch=sm_50 $W -ccbin /usr/bin/g++-4.8 -run show.cu -run-args old > got || true
test "$(cat got)" = '[./a.out][old]'
$W -arch=sm_80 -v -run show.cu 2>&1 | grep -F '#$ ./"a.out"'
