# Symptom: none; the link names device code that nothing calls, built for a higher target or only for LTO.
# Right result: the link passes, and the program keeps the machine code that nvcc gives it.
. ./tools.sh
. ./images.sh
echo '__global__ void k(int *v) { *v = 1; } int main(int argc, char **) { if (argc > 1) k<<<1, 1>>>(0); }' > main.cu
echo '__device__ int twice(int x) { return 2 * x; }' > twice.cu
nvcc -arch=sm_75 -dc main.cu
for other in sm_80 lto_80; do
    nvcc -arch=$other -dc twice.cu
    ar rcs libtwice.a twice.o
    for inputs in 'main.o -L. -ltwice' 'main.o twice.o' '-rdc=true main.cu -L. -ltwice'; do
        nvcc -arch=sm_75 $inputs -o stock
        images stock | grep 'sass 75'
        for gpu in none 7.5; do
            NVWRAP_GPU=$gpu $W -arch=sm_75 $inputs -o app
            images app | grep 'sass 75'
        done
    done
done

# A GPU that the named target does not serve still gets its code.
nvcc -arch=sm_80 -dc twice.cu
NVWRAP_GPU=9.0 $W -arch=sm_75 main.o twice.o -o app
runs_on app 90

# Kernels count only if the link takes their object.
write_kernel seven
nvcc -arch=sm_80 -dc seven.cu
ar rcs libseven.a seven.o
NVWRAP_GPU=none $W -arch=sm_75 main.o -L. -lseven -o app
test "$(images app)" = 'sass 75'
NVWRAP_GPU=none $W -arch=sm_75 main.o seven.o -o app
test "$(images app)" = 'sass 80'

# If the code is called, nvcc's link fails, and only the target that both objects serve is left.
printf '__device__ int twice(int);\n__global__ void k(int *v) { *v = twice(*v); }\nint main(int argc, char **) { if (argc > 1) k<<<1, 1>>>(0); }\n' > main.cu
nvcc -arch=sm_75 -dc main.cu
nvcc -arch=sm_80 -dc twice.cu
fails nvcc -arch=sm_75 main.o twice.o -o app
NVWRAP_GPU=none $W -arch=sm_75 main.o twice.o -o app
test "$(images app)" = 'sass 80'
