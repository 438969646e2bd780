# Symptom: fatal error: cutil_math.h: No such file or directory
# Right result: vector arithmetic gives the values worked out by hand, on the host and on the GPU.
. ./tools.sh
cuda=$(cuda_root)
$W g++ -I"$cuda/include" -x c++ vectors.cu -o host
./host
${W:-nvcc} vectors.cu -o device
./device
