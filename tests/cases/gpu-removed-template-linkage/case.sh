# Symptom: hidden symbol `_Z4fillIiEvPT_S0_' isn't defined, for a template kernel instantiated in another file
# Right result: the program links, and the kernel runs.
${W:-nvcc} main.cu fill.cu -o app
./app > out
test "$(cat out)" = 42
