# Symptom: none; a command that works has lists of macros, and a source with the patterns that old code is repaired for.
# Right result: nvcc's own steps, with no flag or header of a repair and no macro changed.
. ./tools.sh
. ./steps.sh
export NVWRAP_GPU=none
mkdir sources
cat > sources/k.cu << 'END'
#include <unistd.h>
__global__ void k() {}
int grows(int x) { return x + 1 > x; }
int limit() { return cudaDeviceSetLimit(cudaLimitDevRuntimeSyncDepth, 4); }
int falls_off(int x) { if (x) return 1; }
END
same -O2 -arch=sm_80 -dc k.cu
same -O2 -arch=sm_80 -c k.cu -Xcompiler -Wall,-Werror
grep '^status [1-9]' actual

echo 'A B F(1)' > sources/macros.cu
for list in -DA,B=2 '-DA=1,' '-DA="x,y"' '-DA=x\,y' '-DA=1,F(x)=x' '-DA=$NVWRAP_GPU'; do
    nvcc -E "$list" sources/macros.cu > want
    $W -E "$list" sources/macros.cu > got
    test "$(tail -n 1 got)" = "$(tail -n 1 want)"
done
