#include <cassert>

__constant__ float table[4], table2[4];
static __device__ int hidden;
namespace outer { namespace inner { __device__ int table; } }
__constant__ char key[8] = "table";
__device__ char *text;

__global__ void use() { hidden = table[0]; }

const void *address_elsewhere();

#define ADDRESS(symbol) (cudaGetSymbolAddress(&found, symbol), found)

int main()
{
    void *found;
    const char *variable = "table2", *unknown = "tab";
    char buffer[] = "hidden";
    assert(ADDRESS("table") == table && ADDRESS(variable) == table2 && ADDRESS(buffer) == &hidden);
    assert(ADDRESS("outer::inner::table") == &outer::inner::table && ADDRESS("elsewhere") == address_elsewhere());
    assert(ADDRESS(table) == table && ADDRESS(key) == key && ADDRESS(text) == &text && ADDRESS(unknown) == unknown);
    if (!found) cudaThreadSynchronize();
}
