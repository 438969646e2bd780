# Fault: nvwrap, or its whole process group, gets a signal while an output is half written.
# Right result: it dies of that signal, and no output, process or temporary file is left.
. ./faults.sh
write_kernel k
touch a.c
fake bin/g++ << END
case \$* in *' -c '*cudafe1.cpp* | *' -S '* | '-c a.c'*)
    sh -c 'echo half > k.o && echo > stalled && exec sleep 500'
    exit 1 ;;
esac
exec g++ "\$@"
END

# interrupt SIGNAL STATUS SIGN COMMAND...: a SIGN of "-" means the group.
interrupt() {
    signal=$1 want=$2 sign=$3 got=0
    shift 3
    start_job "$@"
    await test -e stalled
    kill -s $signal -- $sign$job
    wait $job || got=$?
    # Only after SIGKILL does the clearing up go on behind the caller's back.
    if [ $signal = KILL ]; then await job_is_gone; fi
    test $got = $want
    job_is_gone
    test ! -e k.o
    is_empty tmp
    rm stalled
}

for death in 'HUP 129' 'INT 130' 'TERM 143' 'KILL 137'; do
    interrupt $death '' $W bin/g++ -c a.c -o k.o
done
interrupt KILL 137 - $W bin/g++ -c a.c -o k.o

# nvcc running its own steps, and nvwrap running them.
for jobs in 1 4; do
    export NVWRAP_JOBS=$jobs
    interrupt INT 130 '' $W -ccbin "$PWD/bin/g++" -c k.cu
    interrupt TERM 143 '' $W -arch=sm_20 -ccbin "$PWD/bin/g++" -c k.cu
    interrupt KILL 137 - $W -ccbin "$PWD/bin/g++" -c k.cu
done

# A step, and then the compiler itself, that ignores the signal and goes on writing.
echo 'trap "" TERM; while :; do echo half > k.o; echo > stalled; sleep 0.1; done' | fake stubborn
echo './stubborn; exit 1' | fake bin/cc
interrupt TERM 143 '' $W bin/cc -c a.c -o k.o
cp stubborn bin/cc
interrupt TERM 143 '' $W bin/cc -c a.c -o k.o

# Waiting for its input, and for a reader of its output.
mkfifo pipe
exec 3<> pipe
is_waiting() { [ "$(grep -lsxzF "JOB_OF=$PWD" /proc/[0-9]*/environ | wc -l)" -ge 2 ]; }
start_job sh -c 'exec "$0" gcc -x c -c - < pipe' $W
await is_waiting
kill -s INT $job
await job_is_gone
echo 'head -c 1000000 /dev/zero' | fake bin/c++
start_job sh -c 'exec "$0" bin/c++ -E a.c > pipe' $W
head -c 1 <&3
kill -s TERM $job
await job_is_gone
