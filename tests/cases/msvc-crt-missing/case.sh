# Symptom: LNK2001 for _DllMainCRTStartup and _fltused after /NODEFAULTLIB or /Zl
# Right result: the runtime that the objects were compiled for is linked, in one part before 2015 and in three since.
. "$TESTS/windows/rig/crt.sh"
crt_libraries x86_64 old
crt_libraries x86_64 new ucrt
sdk_libraries x86_64 sdk
link='lld-link /dll /export:mexFunction wave.obj'

for pair in MD:msvcrt MDd:msvcrtd MT:libcmt MTd:libcmtd; do
    clang-cl /c "/${pair%:*}" /Tc "$TESTS/windows/rig/wave.c"
    for folder in old new; do
        export LIB="$folder;ucrt;sdk"
        fails_with _DllMainCRTStartup $link /NODEFAULTLIB
        $W $link /NODEFAULTLIB 2> err
        grep "for /${pair%:*}: .*crt-missing" err
        test "$(runtime_of wave.dll)" = "${pair#*:}"
        test "$(grep -c 'ucrt' err)" = "$([ $folder = new ] && echo 1 || echo 0)"
    done
done

clang-cl /c /MT /Zl /Tc "$TESTS/windows/rig/wave.c"
fails_with _DllMainCRTStartup $link
$W $link
test "$(runtime_of wave.dll)" = libcmt
# A runtime that the link shuts out by name is not brought back.
$W $link /NODEFAULTLIB:LIBCMT
test "$(runtime_of wave.dll)" = msvcrt

echo 'double sin(double); int main(void) { volatile double x = 0; return sin(x); }' > main.c
fails_with mainCRTStartup clang-cl -fuse-ld=lld /MD main.c /link /NODEFAULTLIB
$W clang-cl -fuse-ld=lld /MD main.c /link /NODEFAULTLIB
test "$(runtime_of main.exe)" = msvcrt

# A symbol that no runtime has is still an error.
echo 'int absent(void); int mexFunction(void) { return absent(); }' > wave.c
clang-cl /c /MD wave.c
fails_with 'undefined symbol: absent' $W $link
test "$(grep -c nvwrap failure)" = 0
