# Symptom: one source of a command lacks cudaThreadExit, and another has a variable of that name.
# Right result: each gets only its own repair, whether the command compiles or links too.
. ./tools.sh
from_cuda 13
echo 'extern "C" int own(void); int main(int argc, char **) { return argc > 1 ? cudaThreadExit() : own() != 5; }' > main.cu
echo 'static int cudaThreadExit = 5; int own(void) { return cudaThreadExit; }' > own.c
$W main.cu own.c -o app 2> err
./app
test "$(grep -c . err)" = 1
$W -c main.cu own.c
nvcc main.o own.o -o app
./app
