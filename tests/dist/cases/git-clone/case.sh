# A clone of a git URL runs the demo, leaves no file that git would list, and installs under PREFIX.
. "$TESTS/dist/installed.sh"
git clone -q --depth 1 "file://$CHECKOUT" clone
make -s -C clone CFLAGS=-O0 demo | grep 'CPU: 62500 of 1000000'
test -z "$(git -C clone status --porcelain)"
make -s -C clone install PREFIX="$PWD/prefix"
rm -rf clone
works "$PWD/prefix"
