# Danger: another user can write to a profile, a cache or a folder near the build.
# Right result: nothing of theirs is loaded or run, and nothing of ours is open to them.
. ./faults.sh
need_other_user
mkdir -m 755 home project
export HOME="$PWD/home"
planted() { echo 'rules: [{id: planted, add: -DPLANTED, why: w}]' > "$1"; }
is_loaded() { $W explain gcc -c a.c | grep PLANTED; }
cd project

planted .nvwrap.yaml
is_loaded
for change in 'chmod o+w .nvwrap.yaml' 'chown 65534 .nvwrap.yaml' 'chmod o+w .' 'chown 65534 .'; do
    $change
    fails is_loaded
    $W doctor | grep '\.nvwrap\.yaml'
    NVWRAP_PROFILES=./.nvwrap.yaml fails $W gcc -c a.c 2> "$HOME/err"
    grep 'another user' "$HOME/err"
    chmod o-w . .nvwrap.yaml
    chown 0 . .nvwrap.yaml
done
chgrp 65534 .nvwrap.yaml
chmod g+w .nvwrap.yaml
fails is_loaded

# Behind a link of our own, and in a shared folder above the build.
rm .nvwrap.yaml
planted "$TMPDIR/.nvwrap.yaml"
chown 65534 "$TMPDIR/.nvwrap.yaml"
ln -s "$TMPDIR/.nvwrap.yaml" .
fails is_loaded
mkdir "$TMPDIR/build"
(cd "$TMPDIR/build" && fails is_loaded)

# Private folders, whatever the umask.
rm -r "$HOME/.cache"
(umask 0 && $W sh -c 'stat -c %a "$TMPDIR"/nvwrap-?????? "$HOME/.cache/nvwrap" "$HOME/.local/share/nvwrap-shims"') > modes
test "$(xargs < modes)" = '700 700 700'

# A cache that others can write to is neither read nor written.
as_nobody mkdir "$TMPDIR/nvwrap-cache-0"
fake nvcc << END
echo "\$1" >> "$PWD/asked"
exec nvcc "\$@"
END
$W explain ./nvcc -c k.cu
chmod 777 "$HOME/.cache/nvwrap"
rm asked
$W explain ./nvcc -c k.cu
grep -e --version asked
is_empty "$TMPDIR/nvwrap-cache-0"

# Under sudo with the user's HOME, root leaves nothing there that the user could not remove.
mkdir ../theirs
chown 65534 ../theirs
HOME=$public/theirs $W sh -c 'gcc --version'
is_empty ../theirs

# A -L folder leads to the toolkit above it, but not to an nvcc that someone else put there.
mkdir "$TMPDIR/libs"
touch "$TMPDIR/libs/libcudart.txt"
as_nobody mkdir "$TMPDIR/bin"
echo "touch $PWD/ran" | fake "$TMPDIR/bin/nvcc"
chown 65534 "$TMPDIR/bin/nvcc"
echo 'int cudaDeviceReset(void); int main(void) { return cudaDeviceReset(); }' > main.c
gcc -c main.c
$W gcc main.o -L"$TMPDIR/libs" -o main
test ! -e ran
