# Symptom: 'struct cudaDeviceProp' has no member named 'clockRate', in C; the build then links without nvwrap.
# Right result: the struct keeps its size, and that link fails with a name that says why rather than reading zeros.
cuda=$(dirname "$(dirname "$(readlink -f "$(command -v nvcc)")")")
$W gcc -std=gnu89 -Wall -Werror -O2 -fPIC -ffunction-sections -DOLD -I"$cuda/include" -c size.c
for how in -Wl,--gc-sections -shared; do
    if gcc $how size.o -o app 2> err; then exit 1; fi
    grep 'nvwrap.*cudaDeviceProp' err
done
$W gcc size.o -L"$cuda/lib64" -lcudart -o repaired
gcc -I"$cuda/include" size.c -o stock
test "$(LD_LIBRARY_PATH="$cuda/lib64" ./repaired)" = "$(./stock)"
