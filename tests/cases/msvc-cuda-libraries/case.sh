# Symptom: LNK2019 for cudaMalloc, cublasCreate_v2 and cudaThreadSynchronize
# Right result: the libraries that define them are found by symbol, and a removed function is supplied.
. "$TESTS/windows/rig/crt.sh"
crt_libraries x86_64 lib lib
sdk_libraries x86_64 lib
import_library x86_64 cuda/x64/cudart.lib cudart64.dll cudaMalloc cudaDeviceSynchronize
import_library x86_64 cuda/x64/cublas.lib cublas64.dll cublasCreate_v2
import_library x86_64 cuda/x64/curand.lib curand64.dll curandCreateGenerator
import_library i686 cuda/Win32/cudart.lib cudart32.dll cudaMalloc
export LIB='lib;cuda/x64'
imports() { llvm-readobj --coff-imports main.exe | sed -n 's/ *Name: \(cu.*\)/\1/p' | sort | xargs; }

echo 'int cudaMalloc(), cublasCreate_v2(); int main(void) { return cudaMalloc() + cublasCreate_v2(); }' > main.c
clang-cl /c /MD main.c
fails_with cudaMalloc lld-link main.obj
$W lld-link main.obj 2> err
grep 'added cudart.lib for cudaMalloc, cublas.lib for cublasCreate_v2' err
test "$(imports)" = 'cublas64.dll cudart64.dll'
rm main.exe
$W clang-cl -fuse-ld=lld /MD main.c /link /subsystem:console
test "$(imports)" = 'cublas64.dll cudart64.dll'

rm main.exe
fails_with cudaMalloc lld-link main.obj cuda/Win32/cudart.lib cublas.lib
$W lld-link main.obj cuda/Win32/cudart.lib cublas.lib
test "$(imports)" = 'cublas64.dll cudart64.dll'

nvcc --version | grep 'release 12' && exit
mkdir include
touch include/stdlib.h
export INCLUDE=include
echo 'int cudaThreadSynchronize(); int main(void) { return cudaThreadSynchronize(); }' > main.c
clang-cl /c /MD main.c
fails_with cudaThreadSynchronize lld-link main.obj cudart.lib
$W lld-link main.obj cudart.lib
llvm-readobj --coff-imports main.exe | grep cudaDeviceSynchronize
