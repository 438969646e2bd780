# Symptom: 'struct cudaDeviceProp' has no member named 'clockRate', in C; the build then links without nvwrap.
# Right result: the struct keeps its size, and that link fails with a name that says why rather than reading zeros.
. ./tools.sh
from_cuda 13
cuda=$(cuda_root)
$W gcc -std=gnu89 -Wall -Werror -O2 -fPIC -ffunction-sections -DOLD -I"$cuda/include" -c size.c
for how in -Wl,--gc-sections -shared; do
    fails gcc $how size.o -o app 2> err
    grep 'nvwrap.*cudaDeviceProp' err
done
$W gcc size.o -L"$cuda/lib64" -lcudart -o repaired
gcc -I"$cuda/include" size.c -o stock
test "$(LD_LIBRARY_PATH="$cuda/lib64" ./repaired)" = "$(./stock)"
