# The source tarball builds with no git, and what it installs under DESTDIR works after a move, with the source gone.
. "$TESTS/dist/installed.sh"
tar -xf "$DIST/nvwrap-$VERSION.tar.gz"
for stage in kept removed; do make -s -C "nvwrap-$VERSION" CFLAGS=-O0 install DESTDIR="$PWD/$stage here" PREFIX=/opt/nvwrap; done
make -s -C "nvwrap-$VERSION" uninstall DESTDIR="$PWD/removed here" PREFIX=/opt/nvwrap
test -z "$(find 'removed here' ! -type d)"
rm -r "nvwrap-$VERSION"
mv 'kept here/opt/nvwrap' moved
works "$PWD/moved"
