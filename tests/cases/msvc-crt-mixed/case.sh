# Symptom: LNK2005 and LNK4098 from objects for /MT and /MD; LNK2038 where they insist
# Right result: one runtime where that is safe; otherwise the two files and the flag to change.
. "$TESTS/windows/rig/crt.sh"
crt_libraries x86_64 lib
sdk_libraries x86_64 lib
export LIB=lib
link='lld-link /dll /export:mexFunction /export:shared wave.obj shared.obj'
echo '__declspec(dllimport) double ldexp(double, int); double shared(double x) { return ldexp(x, 1); }' > shared.c
touch static.h
clang-cl /c /MT /FIstatic.h /Tc "$TESTS/windows/rig/wave.c"
clang-cl /c /MD shared.c

fails_with 'duplicate symbol' $link
$W $link 2> err
grep 'runtime of /MD alone.*crt-conflict' err
test "$(runtime_of wave.dll)" = msvcrt

# One object that insists decides.
echo '#pragma detect_mismatch("RuntimeLibrary", "MT_StaticRelease")' >> static.h
clang-cl /c /MT /FIstatic.h /Tc "$TESTS/windows/rig/wave.c"
$W $link
test "$(runtime_of wave.dll)" = libcmt

echo '#pragma detect_mismatch("RuntimeLibrary", "MD_DynamicRelease")' >> shared.c
clang-cl /c /MD shared.c
rm wave.dll
fails_with 'nvwrap: wave.obj (/MT) and shared.obj (/MD) .* Compile shared.obj with /MT' $W $link
llvm-lib /out:shared.lib shared.obj
fails_with 'Compile wave.obj with /MD' $W lld-link /dll /export:mexFunction /export:shared wave.obj shared.lib
test ! -e wave.dll

# Before 2010 there were no guards, and only the C++ library tells debug containers from release ones.
cp lib/oldnames.lib lib/msvcprt.lib
cp lib/oldnames.lib lib/libcpmtd.lib
sed -i 's/detect_mismatch.*/comment(lib, "libcpmtd")/' static.h
sed -i 's/detect_mismatch.*/comment(lib, "msvcprt")/' shared.c
clang-cl /c /MTd /FIstatic.h /Tc "$TESTS/windows/rig/wave.c"
clang-cl /c /MD shared.c
fails_with 'nvwrap: wave.obj (/MTd) and shared.obj (/MD) cannot' $W $link
