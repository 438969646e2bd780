# Symptom: fatal error: helper_cuda.h: No such file or directory
# Right result: options, timers and images work, the fastest usable GPU is chosen, and a failed check stops the program.
. ./tools.sh
cuda=$(cuda_root)
$W g++ -Wall -Wextra -Werror -Wno-unused-parameter -I"$cuda/include" main.cpp runtime.cpp -o app
test "$(./app -N=5 --size64 --sizeable=9 --ratio=0.5 -file=a.pgm | tail -n 1)" = "chose 1"
test "$(./app -N=5 --size64 --sizeable=9 --ratio=0.5 -file=a.pgm --device=0 | tail -n 1)" = "chose 0"
fails ./app -N=5 --size64 --ratio=0.5 -file=a.pgm --device=2
fails ./app --fail 2> err
grep 'main.cpp.*cudaSetDevice(9)' err
