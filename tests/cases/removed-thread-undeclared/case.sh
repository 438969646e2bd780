# Symptom: undefined reference to `cudaThreadSynchronize', from C that calls it with a declaration of its own
# Right result: each old name calls its successor with the same arguments; the project's own cudaThreadExit is kept.
gcc -c old.c
gcc -shared -fPIC runtime.c -o libruntime.so
$W gcc old.o -L. -lruntime -o app
test "$(LD_LIBRARY_PATH=. ./app)" = "71 2004 own 99"
