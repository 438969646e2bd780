# Symptom: configure stops at "C compiler cannot create executables" over -lcutil, and make at compute_30.
# Right result: checks get the stock answers, and the recorded compilers work in a plain make after the cache is gone.
. ./tools.sh
need autoconf
export XDG_CACHE_HOME="$PWD/cache"
write_kernel k
write_main k
autoconf
$W ./configure
test "$(cat answers)" = "no no no yes"
rm -rf cache
make
test "$(./app)" = 7
fails ./configure LIBS=-lcutil
$W ./configure LIBS=-lcutil
$W ./configure CC=gcc-4.8
test "$(cat answers)" = "no no no yes"
