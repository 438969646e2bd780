# Symptom: 'numeric_limits' is not a member of 'std'; 'HUGE' was not declared in this scope
# Right result: the host file builds as it did with the libraries of its time, and HUGE has its old value.
cat > old.cpp << 'END'
#include <float.h>
#include <math.h>
#include <cstddef>
int main() { return !(std::uint8_t(257) == 1 && HUGE == FLT_MAX && std::numeric_limits<float>::max() == FLT_MAX); }
END
$W g++ old.cpp -o old
./old
