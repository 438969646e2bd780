# Symptom: an old program builds, and runs on into the next function where one lacks its return statement.
# Right result: the function returns, as it did before gcc 8, and the program needs no sanitizer library.
. ./tools.sh
cat > old.cu << 'END'
#include <cstdio>
__attribute__((noinline)) int warm_up(volatile int *v) { *v = 7; }
int main() { int v = 0; warm_up(&v); std::printf("%d\n", v); }
END
$W -arch=sm_35 -O2 old.cu -o old
test "$(./old)" = 7
fails needs libubsan old
