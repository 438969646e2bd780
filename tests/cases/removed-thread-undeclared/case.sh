# Symptom: undefined reference to `cudaThreadSynchronize', from C that calls it with a declaration of its own
# Right result: each old name calls its successor with the same arguments; the project's own cudaThreadExit is kept.
. ./tools.sh
from_cuda 13
gcc -c old.c
gcc -c runtime.c
$W gcc old.o runtime.o -o app
test "$(./app)" = "71 2004 own 99"
