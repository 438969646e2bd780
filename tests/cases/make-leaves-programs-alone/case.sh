# Symptom: "ASan runtime does not come first in initial library list", from a test that the build runs.
# Right result: programs see no preloaded library but the user's own; status, input, signals and jobserver are make's.
. ./tools.sh
gcc -fsanitize=address show.c -o show
cp show python3
export ASAN_OPTIONS=detect_leaks=0
test "$($W make -s show-preload | sort -u)" = "[unset]"
test "$($W ./show)" = "[unset]"
test "$(LD_PRELOAD=libm.so.6 $W sh -c 'printenv LD_PRELOAD')" = libm.so.6

status=0
$W sh -c 'exit 42' || status=$?
test $status = 42
test "$(echo typed | $W make -s read)" = typed
$W no-such-program 2> err || status=$?
test $status = 127
grep -q no-such-program err

# Each of the two jobs waits for the other, so they finish only if the inner make has the outer one's jobserver.
make -s -j2 outer W="$W" 2> err
test ! -s err

# make is told of an interruption, removes the half-made target, and nvwrap ends as it does.
$W make -s half &
until test -e half; do sleep 0.1; done
kill -TERM $!
wait $! || status=$?
test $status = 143
test ! -e half
