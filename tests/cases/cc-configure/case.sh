# Symptom: configure: error: C compiler cannot create executables, with CC=nvwrap and the usual CFLAGS.
# Right result: it configures as with gcc, gets gcc's answers, and the program builds.
. ./tools.sh
need autoconf
autoconf
flags='-O2 -g3 -Wall -Werror=implicit -std=gnu99 -pthread'
./configure CC=gcc CFLAGS="$flags" LDFLAGS=-Wl,-z,now > /dev/null
mv answers stock
./configure CC="$W" CFLAGS="$flags" LDFLAGS=-Wl,-z,now
cmp answers stock
test "$($W -dumpversion)" = "$(gcc -dumpversion)"
echo 'int one(void) { return 1; }' > one.c
$W -S one.c
$W -c one.s
nm one.o | grep ' T one'
