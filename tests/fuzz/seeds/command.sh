#!/bin/sh
# Writes links with real objects into the working folder, so that the rewrites that read symbols are reached.
set -eu
object() { echo "$2" > seed.c && clang -w -O1 -fno-ident -fno-asynchronous-unwind-tables seed.c -c -o "$1" ${3:+"$3"}; }
file() { printf '\n@@ %s\n' "$1" && cat "$2"; }

object k.o 'int count; int cudaMalloc(void), __cudaRegisterLinkedBinary_k(void), helper(void);
__attribute__((section("__nv_relfatbin"))) const unsigned images[] = { 0xba55ed50, 0x100001, 48, 0, 2, 48, 0, 0, 0, 0, 9, 80, 0, 0, 0, 0 };
int main(void) { return cudaMalloc() + __cudaRegisterLinkedBinary_k() + helper(); }'
object runtime.o 'int count; int cudaMalloc(void) { return 0; } int helper(void) { return 0; }'
ar rcS runtime.a runtime.o
{ printf 'gcc\n-L.\n-lhelp\nk.o' && file k.o k.o && file libhelp.a runtime.a && file /cuda/lib64/libcudart_static.a runtime.a; } > host-link
{ cat host-link && printf '\n@@ log\ncollect2: multiple definition of count'; } > failed-link
{ printf 'nvcc\n-arch=sm_75\nk.lo\nk.o\n@@ machine\n13.0 86' && file k.o k.o && file k.lo runtime.o; } > device-link
object k.obj '#pragma comment(lib, "libcmt")
#pragma comment(linker, "/FAILIFMISMATCH:RuntimeLibrary=MT_StaticRelease")
int cudaMalloc(void); int main(void) { return cudaMalloc(); }' --target=x86_64-windows-msvc
object runtime.obj '#pragma comment(lib, "msvcrt")
int cudaMalloc(void) { return 0; }' --target=x86_64-windows-msvc
ar rcS runtime.lib runtime.obj
{ printf 'link\n/NODEFAULTLIB:x\nk.obj\n@@ log\nLINK : error LNK2019: cudaMalloc' && file k.obj k.obj && file /cuda/lib64/cudart.lib runtime.lib; } > coff-link
rm seed.c k.o k.obj runtime.*
