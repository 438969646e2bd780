# Symptom: undefined __cudaRegisterLinkedBinary_* from archives; nvlink warning: SM Arch not found, and no kernels.
# Right result: the device link, added or nvcc's own, has every target that the objects hold.
. ./tools.sh
. ./images.sh
export NVWRAP_GPU=none
echo '__device__ int twice(int x) { return 2 * x; }' > twice.cu
printf '__device__ int twice(int);\n__global__ void k(int *v) { *v = twice(*v); }\nint main(int argc, char **) { if (argc > 1) k<<<1, 1>>>(0); }\n' > main.cu
$W -gencode arch=compute_80,code=sm_80 -gencode arch=compute_90,code=sm_90 -dc main.cu twice.cu
ar rcs libfat.a twice.o
ar rcsT libthin.a twice.o
mv main.o main.lo
for link in 'gcc main.lo -L. -lfat' 'g++ main.lo libthin.a' 'nvcc main.lo -L. -lfat' 'nvcc -arch=sm_35 main.lo twice.o'; do
    $W $link -o app 2> err
    fails grep 'SM Arch' err
    ./app
    test "$(images app | tr '\n' ,)" = "sass 80,sass 90,"
done

$W -gencode arch=compute_75,code=sm_75 -dc twice.cu
fails $W g++ main.lo twice.o -o app 2> err
grep 'nvwrap: .*no target in common' err

# Objects with only LTO code. pip's toolkits keep libnvvm where nvlink does not look.
nvcc -arch=lto_80 -dc main.cu twice.cu
if nvcc -arch=sm_80 -dlto main.o twice.o -o app; then
    for link in nvcc g++; do
        $W $link main.o twice.o -o app
        images app | grep 'sass 80'
    done
fi
