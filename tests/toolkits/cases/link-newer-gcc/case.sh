# Symptom: undefined reference to `__cxa_call_terminate', when the system's g++ links what nvcc compiled with gcc 14.
# Right result: gcc 14's C++ library is linked, and found when the program starts.
. ./tools.sh
[ "$(g++ -dumpversion)" -lt 14 ] || exit 77
"$TESTS/toolkits/install" gcc 14
newer=$TOOLS/conda/gcc-14/bin
cat > seven.cu << 'END'
#include <string>
__global__ void kernel() {}
extern "C" int seven(int) noexcept
{
    std::string text(40, 'x');
    text.replace(0, 35, text.c_str() + 1, 2);
    return text.size();
}
END
write_main seven
nvcc -ccbin "$newer/g++" -std=c++20 -O2 -c seven.cu
fails g++ main.c seven.o -L"$(cuda_root)/lib64" -lcudart -o app
PATH=$PATH:$newer $W g++ main.c seven.o -L"$(cuda_root)/lib64" -lcudart -o app
test "$(run_alone ./app)" = 7
