# Symptom: none. Sources of one command are compiled side by side.
# Right result: only with a token from make, within the `jobs` setting, and every token goes back.
. ./steps.sh
[ "$(nproc)" -ge 2 ] || exit 77
mkdir spy
cp gcc.sh spy/gcc
chmod +x spy/gcc
REAL_GCC=$(command -v gcc)
export REAL_GCC NVWRAP_GPU=none XDG_CACHE_HOME="$PWD/cache"
echo 'int first;' > first.c
echo 'int second;' > second.c
compile="$W -Wno-deprecated-gpu-targets -ccbin spy/gcc -c first.c second.c"

# order PATIENCE COMMAND...: the first source waits that many tenths of a second for the second to start.
order() {
    rm -f events
    PATIENCE=$1 && export PATIENCE && shift
    "$@" > messages 2>&1
    test ! -s messages
    nm first.o second.o | grep -c ' B ' | grep -qx 2
    if grep -q met events; then echo together; else echo apart; fi
}

# make warns if it ends with fewer tokens than it began with.
printf 'all:\n\t@+%s\n' "$compile" > Makefile
test "$(order 600 make -j2)" = together
test "$(order 5 env NVWRAP_JOBS=1 make -j2)" = apart
test "$(order 5 make -j1)" = apart

lend_tokens ''
test "$(order 5 $compile)" = apart
printf x >&9
test "$(order 600 $compile)" = together

rm events
PATIENCE=600 HANG=1 $compile &
until grep -qs met events; do sleep 0.1; done
kill -KILL $!
test "$(timeout 60 head -c 1 tokens)" = x
