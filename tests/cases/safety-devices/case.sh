# Danger: a compile fails whose output is /dev/stdout or /dev/null, under a user who may delete them.
# Right result: only the build's own files are removed, wherever they are.
. ./faults.sh
need_mounts
touch null
mount --bind /dev/null null
mount -t tmpfs none /dev
touch /dev/null
mount --bind null /dev/null
ln -s /proc/self/fd/1 /dev/stdout
mkdir /dev/shm
# Under `make -j > log`, the file behind /dev/stdout changes meanwhile.
echo 'echo other job >> log; echo half > /dev/shm/a.o; exit 1' | fake bin/cc
for output in /dev/stdout /dev/null /dev/shm/a.o; do
    fails $W bin/cc -c a.c -o $output >> log
done
test -L /dev/stdout
test -c /dev/null
test ! -e /dev/shm/a.o
