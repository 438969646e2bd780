#!/bin/sh
# Writes one small file of each kind that lib/object reads into the working folder.
set -eu
compile() { echo 'int count; int other(void); int f(void) { return other() + count; }
__attribute__((section(".nv_fatbin"))) const unsigned images[] = { 0xba55ed50, 0x100001, 48, 0, 1, 48, 0, 0, 0, 0, 9, 90, 0, 0, 0, 0 };
#pragma comment(lib, "libcmt")' > seed.c && clang -w -O1 seed.c "$@"; }

compile -c -o elf.o
compile -c --target=i686-linux-gnu -o elf32.o
compile -c --target=x86_64-windows-msvc -o coff.obj
compile -shared -fPIC -nostdlib -s -Wl,-soname,libs.so.1,-z,noseparate-code,-z,norelro,--no-as-needed -lc -o shared.so
objcopy -O pe-bigobj-x86-64 elf.o big.obj 2> /dev/null || rm -f big.obj
printf '\0\0\377\377\0\0\144\206\0\0\0\0\10\0\0\0\0\0\0\0f\0a.dll\0' > import.obj
rm -f seed.c archive.a thin.a
ar rc archive.a elf.o coff.obj
ar rcT thin.a elf.o
printf '\n@@ elf.o\n' | cat - elf.o >> thin.a
printf '/* x */ OUTPUT_FORMAT(elf64) GROUP ( /a.o AS_NEEDED ( -lm ) )\n@@ /a.o\n' | cat - elf.o > script.so
