# Fault: the home folder, the cache and TMPDIR are read-only.
# Right result: builds and repairs work, and nothing is said about it.
. ./faults.sh
need_mounts
write_kernel k
$W explain -c k.cu > want
mkdir spare
for folder in home cache tmp; do
    mount --bind $folder $folder
    mount -o remount,bind,ro $folder
done
fails touch cache/nvwrap/x
$W explain -c k.cu 2>&1 | cmp want -

# nvwrap turns to /tmp, which this hides from the rest of the machine. The working folder stays in reach.
echo 'int f(void) { return 1; }' > f.c
install_in "$PWD/nvwrap"
here=$PWD
case $(cuda_root) in /tmp/*) exit 77 ;; esac
mount -t tmpfs none /tmp
mkdir -p "$here"
mount --no-canonicalize --rbind . "$here"
$W gcc -c f.c 2> err
test ! -s err
$W -Wall -Wno-deprecated-gpu-targets -c k.cu 2> err
test "$(grep -vc translated err)" = 0
test -s k.o
test -z "$(find /tmp -maxdepth 1 -name 'nvwrap-??????')"
