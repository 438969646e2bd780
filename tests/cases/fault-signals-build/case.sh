# Fault: a signal arrives in the middle of a whole build, of steps that hold a jobserver token, of a cached compile or
# of a MEX build.
# Right result: no output or process is left, the token goes back, and the next build is right. Only SIGKILL may leave
# temporary files.
. ./faults.sh
need make
# While the file `hold` exists, a compile writes half its output and waits.
fake bin/gcc << END
case " \$* " in *' -c '*' -o '* | *' -S '*) [ -e hold ] && stall=yes ;; esac
if [ "\$stall" ]; then
    while [ "\$1" != -o ]; do shift; done
    echo half > "\$2"
    echo >> stalled
    exec sleep 500
fi
exec $(command -v gcc) "\$@"
END
export PATH="$PWD/bin:$PATH"
echo 'int a;' > a.c
echo 'int b;' > b.c
touch hold

have_stalled() { [ -e stalled ] && [ "$(wc -l < stalled)" -ge "$1" ]; }

# interrupt COMPILES SIGNAL SIGN COMMAND...: waits for that many compiles. A SIGN of "-" means the group.
interrupt() {
    compiles=$1 signal=$2 sign=$3
    shift 3
    start_job "$@"
    await have_stalled $compiles
    kill -s $signal -- $sign$job
    if wait $job; then false; fi
    await job_is_gone
    # SIGKILL to the group may leave temporary files.
    if [ $signal$sign = KILL- ]; then rm -rf tmp/*; fi
    test -z "$(find . -name '*.o' -o -name '*.mex*')"
    is_empty tmp
    rm stalled
}

# make removes half a target itself, unless it is told not to or is killed.
printf '.PRECIOUS: %%.o\nall: a.o b.o\n%%.o: %%.c\n\tgcc -c $< -o $@\n' > Makefile
interrupt 2 INT - $W make -j2
interrupt 2 TERM '' $W make -j2
interrupt 2 KILL '' $W make -j2
interrupt 2 KILL - $W make -j2

if command -v ccache; then
    export CCACHE_DIR="$PWD/ccache"
    interrupt 1 TERM '' env NVWRAP_CACHE=ccache $W -c a.c
    interrupt 1 KILL - env NVWRAP_CACHE=ccache $W -c a.c b.c
fi
if command -v mkoctfile; then
    interrupt 1 INT '' $W mex a.c
    interrupt 1 KILL - $W mex a.c
fi

# The second compile runs on a token.
if [ "$(nproc)" -ge 2 ]; then
    mkfifo tokens
    exec 9<> tokens
    for death in INT:- TERM: KILL:-; do
        printf x >&9
        interrupt 2 ${death%:*} "${death#*:}" env MAKEFLAGS="-j --jobserver-auth=fifo:$PWD/tokens" $W -c a.c b.c
        printf '\n' >&9
        read -r tokens <&9
        test "$tokens" = x
    done
fi

rm hold
$W make -j2
nm a.o b.o | grep -c ' B ' | grep -x 2
