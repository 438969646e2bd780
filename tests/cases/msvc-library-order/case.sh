# Symptom: LNK2001 for _fltused, sin and _DllMainCRTStartup, with VC\lib ahead of VC\lib\amd64
# Right result: the 64-bit runtime is linked, wherever the folders are named, and a link that works stays as it is.
. "$TESTS/windows/rig/crt.sh"
crt_libraries i686 VC/lib
crt_libraries x86_64 VC/lib/amd64
sdk_libraries i686 SDK/Lib
sdk_libraries x86_64 SDK/Lib/x64
clang-cl /c /MD /Tc "$TESTS/windows/rig/wave.c"
link='lld-link /dll /export:mexFunction wave.obj /out:wave.mexw64'

repaired() {
    fails_with _fltused "$@"
    $W "$@" 2> err
    test "$(grep -c 'nvwrap: .*msvc-library-order' err)" = 1
    test "$(runtime_of wave.mexw64)" = msvcrt
    rm wave.mexw64
}

export LIB='VC/lib;SDK/Lib;VC/lib/amd64;SDK/Lib/x64'
repaired $link
repaired clang-cl -fuse-ld=lld /MD /LD /Tc "$TESTS/windows/rig/wave.c" /link /export:mexFunction /out:wave.mexw64
echo '/link /libpath:VC/lib /export:mexFunction /out:wave.mexw64' > flags
repaired clang-cl -fuse-ld=lld @flags /LD wave.obj
export LIB='VC/lib;SDK/Lib'
repaired $link
export LIB='VC/lib/amd64;SDK/Lib/x64'
repaired $link /LIBPATH:VC/lib

# The user's own copy of a library keeps its place ahead of the folder that moves up.
crt_libraries x86_64 other
mkdir own
cp other/libcmt.lib own/msvcrt.lib
LIB='VC/lib;own;VC/lib/amd64;SDK/Lib/x64' $W $link
test "$(runtime_of wave.mexw64)" = libcmt

clang-cl --target=i686-pc-windows-msvc /c /MD /Fo32.obj /Tc "$TESTS/windows/rig/wave.c"
fails_with fltused lld-link /dll /export:mexFunction 32.obj
$W lld-link /dll /export:mexFunction 32.obj
llvm-readobj 32.dll | grep i386

$W $link 2> err
test ! -s err
export LIB='VC/lib;VC/lib/amd64;SDK/Lib/x64' NVWRAP_DISABLE=msvc-library-order,library-for-other-machine
fails_with _fltused $W $link
