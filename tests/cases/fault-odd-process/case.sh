# Fault: nvwrap starts with closed streams, few descriptors, ignored signals or a working folder that is gone.
# Right result: the compile works as it does without nvwrap.
. ./faults.sh
echo 'int f(void) { int unused; return 1; }' > f.cpp
compiles() {
    rm -f f.o
    sh -c "$1" $W g++ -Wall -c "$PWD/f.cpp" -o "$PWD/f.o"
    nm f.o | grep ' T '
}
compiles '"$0" "$@" <&- >&- 2>&-'
compiles '"$0" "$@" >&- 2> err'
grep unused err
compiles '"$0" "$@" 2>&- > out'
test ! -s out
compiles 'ulimit -n 9 && "$0" "$@"'
compiles 'env --ignore-signal=CHLD,INT,TERM,PIPE "$0" "$@"'
compiles 'env --block-signal "$0" "$@"'
compiles 'mkdir gone && cd gone && rmdir ../gone && "$0" "$@"'
compiles 'TMPDIR=/dev/null/nowhere "$0" "$@"'
fails env --ignore-signal=CHLD $W g++ -c missing.cpp
fails sh -c '"$0" g++ -E f.cpp >&-' $W
