# Symptom: nvcc fatal : Unknown option '-Wl,...'; forwarded, the flags lose their place and a shell eats $ORIGIN.
# Right result: --whole-archive covers its archive alone, the run path is literal, and libx.so.1 and @file are taken.
. ./tools.sh
write_kernel seven
write_main seven
echo 'int puts(const char *); __attribute__((constructor)) static void hello(void) { puts("whole"); }' > whole.c
echo 'int absent(void); int unused(void) { return absent(); }' > unused.c
gcc -c whole.c unused.c
ar rcs libwhole.a whole.o
ar rcs libunused.a unused.o
gcc -shared -fPIC -x c /dev/null -o libx.so.1
# shellcheck disable=SC2016
origin='$ORIGIN/a b'
echo '-L. -lunused' > more.rsp
$W main.c seven.cu -Wl,--whole-archive libwhole.a -Wl,--no-whole-archive @more.rsp libx.so.1 -Wl,-rpath,"$origin" -o app
test "$(LD_LIBRARY_PATH=. ./app | tr '\n' ' ')" = "whole 7 "
readelf -d app | grep -F "[$origin"
