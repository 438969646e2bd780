# Symptom: cudaThreadSynchronize is undefined, in a source so old that it also names device variables by strings.
# Right result: each string reaches the runtime as its variable, from any file, and real variables pass unchanged.
. ./tools.sh
from_cuda 13
cuda=$(cuda_root)
gcc -shared -fPIC runtime.c -o runtime.so
for rdc in false true; do
    ${W:-nvcc} -rdc=$rdc -cudart shared main.cu other.cu -o app
    LD_LIBRARY_PATH="$cuda/lib64" LD_PRELOAD=./runtime.so ./app
done
