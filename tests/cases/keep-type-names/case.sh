# Symptom: none; every named target is above the GPU, and only one of two files is compiled through nvwrap.
# Right result: a file whose functions take Thrust's types still links with the other; any other file gets the GPU's code.
. ./tools.sh
. ./images.sh
# CUDA 12.0's Thrust has the same names for every target.
[ "$(cuda_release)" != 12.0 ] || exit 77
export NVWRAP_GPU=8.6
cp "$TESTS"/cases/keep-mixed-with-unwrapped/*.cu .

for wrapped in scale main; do
    nvcc -arch=sm_90 -c scale.cu main.cu
    $W -arch=sm_90 -c $wrapped.cu 2> err
    grep 'built as typed.*8\.6 GPU.*NVWRAP_DISABLE=target-keeps-names' err
    nvcc -arch=sm_90 scale.o main.o -o app
    test "$(./app)" = "real 3"
done

printf '#include <cub/util_type.cuh>\nvoid sort(cub::DoubleBuffer<int>) {}\n' > keys.cu
nvcc -arch=sm_90 -c keys.cu -o stock.o
$W -arch=sm_90 -c keys.cu
test "$(nm -j keys.o | grep 4sort)" = "$(nm -j stock.o | grep 4sort)"

NVWRAP_DISABLE=target-keeps-names $W -arch=sm_90 -c scale.cu main.cu
runs_on scale.o 86
$W -arch=sm_90 scale.cu main.cu -o app
runs_on app 86

cat > private.cu << 'END'
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
int total(int count)
{
    thrust::device_vector<int> ones(count, 1);
    return thrust::reduce(ones.begin(), ones.end());
}
END
$W -arch=sm_90 -c private.cu
runs_on private.o 86
