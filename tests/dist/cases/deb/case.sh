# dpkg installs the .deb, with its dependencies met, and removes all of it. It does so in a root of the case's own.
. "$TESTS/dist/installed.sh"
deb=$DIST/nvwrap_${VERSION}_$(dpkg --print-architecture).deb
dpkg-deb -f "$deb" Depends | grep libelf | grep libyaml
mkdir -p root/var/lib/dpkg/info root/var/lib/dpkg/updates
cp /var/lib/dpkg/status root/var/lib/dpkg
in_root() { PATH=$PATH:/usr/sbin:/sbin dpkg --root="$PWD/root" --log=/dev/null --force-not-root --no-triggers --path-include='*' "$@" 2> err; }
in_root --install "$deb" || { tail err && exit 1; }
test -z "$(in_root --verify nvwrap)"
works "$PWD/root/usr"
in_root --purge nvwrap
test ! -e root/usr
