# Symptom: a link needs a repair that only a failed attempt reveals.
# Right result: after a clean rebuild it makes one attempt, and once the source is mended the repair is gone.
[ -n "$W" ] || exit 77
export NVWRAP_GPU=none NVWRAP_LOG="$PWD/log"
printf 'int shared;\nint one(void) { return shared; }\n' > a.c
printf 'int shared;\nint one(void);\nint two(void) { return one(); }\n' > b.c
printf '__global__ void fill(int *v) { *v = 1; }\nint main() { return 0; }\n' > main.cu

# build ATTEMPTS C_FLAGS...
build() {
    wanted=$1
    shift
    rm -f ./*.o prog
    gcc "$@" -c a.c b.c
    $W -c main.cu
    rm -f log
    $W main.o a.o b.o -o prog 2> err
    test "$(grep -c '^call: ' log)" = "$wanted"
    ./prog
}

build 2
cp err first
grep '^nvwrap: ' first
build 1
cmp first err
build 1 -fcommon
test -z "$(grep -v Wno-deprecated-gpu-targets err)"
