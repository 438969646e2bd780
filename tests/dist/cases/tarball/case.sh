# The Linux tarball needs only glibc, carries its notices, and works in any folder.
. "$TESTS/dist/installed.sh"
tar -xf "$DIST/nvwrap-$VERSION-linux-$(uname -m).tar.gz"
mv nvwrap-* 'my tools 工具'
prefix=$PWD/'my tools 工具'
find "$prefix/bin/nvwrap" "$prefix/share" \( -name nvwrap -o -name '*.so' \) -type f -exec readelf -d {} + | grep NEEDED > needed
test -z "$(grep -vE '\[(libc\.so|libdl\.so|libpthread\.so|ld-linux)' needed)"
for part in '==== libyaml' '==== elfutils' '==== zlib' '==== uthash' 'GNU LESSER GENERAL PUBLIC LICENSE'; do
    grep "$part" "$prefix/share/doc/nvwrap/NOTICES"
done
works "$prefix"
