# Symptom: a random number generator that overflows an int goes negative; a method that tests `this` crashes
# Right result: sources that show their age compute what they did, and new warnings do not stop them.
$W nvcc -arch=sm_20 -O3 -Xcompiler -Wundef,-Wall,-Werror old.cu -o by-target
./by-target
$W g++ -O3 -DUSES_UNISTD -x c++ old.cu -o by-header
./by-header
