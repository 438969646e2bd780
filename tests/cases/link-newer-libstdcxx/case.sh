# Symptom: undefined reference to `std::...', when an older g++ links what nvcc's newer one compiled.
# Right result: the newer compiler's C++ library is linked.
. ./tools.sh
write_kernel seven
write_main newer
mkdir -p gcc-99/bin gcc-99/lib
# A gcc 99 whose C++ library has one more function than the installed one.
echo 'namespace std { int from_99() { return 99; } }' | g++ -x c++ -shared -fPIC - -Wl,-soname,libstdc++.so.99 -o gcc-99/lib/libstdc++.so.99
ln -s libstdc++.so.99 gcc-99/lib/libstdc++.so
printf '#!/bin/sh\nexec "%s" -w -U__GNUC__ -D__GNUC__=99 -B"%s" "$@"\n' "$(command -v g++)" "$PWD/gcc-99/lib/" > gcc-99/bin/g++-99
chmod +x gcc-99/bin/g++-99
echo 'asm(".ident \"GCC: (GNU) 99.1.0\""); namespace std { int from_99(); } extern "C" int newer(int) { return std::from_99(); }' |
    g++ -fno-ident -x c++ -c - -o newer.o
$W -c seven.cu
PATH=$PATH:$PWD/gcc-99/bin $W g++ main.c newer.o seven.o -o app
test "$(./app)" = 99
