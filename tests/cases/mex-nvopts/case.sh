# Symptom: nvcc fatal : Unsupported gpu architecture 'compute_20', after paths to a MATLAB and a CUDA that are gone.
# Right result: the command of 2012 gives a file that loads, in a MATLAB of today and in Octave.
. ./matlab.sh
write_gateway probe
nvmex=$(dirname "$W")/nvmex
make_matlab 'MATLAB 2024' R2024a
sed 's/$/\r/' nvopts.in | iconv -t UTF-16 > nvopts.sh
MATLAB_ROOT="$PWD/MATLAB 2024" "$nvmex" -f nvopts.sh probe.cu -I/usr/local/cuda-4.2/include -L/usr/local/cuda-4.2/lib64 \
    -lcudart 'COPTIMFLAGS=$COPTIMFLAGS -DEXTRA=$WORD' 2> err
grep 'in place of /usr/local/MATLAB/R2012a.*mex-matlab-moved' err
test -z "$(sort err | grep ^nvwrap: | uniq -d)"
in_matlab probe "[n, api] = probe(); assert(n, 7); assert(api, 'api 32 R2017b unix_like')"
test "$(exports probe.mexa64)" = 'mexFunction mexfilerequiredapiversion'
cmp probe.mexa64 'a copy'
# The shared runtime is found with no help from the system.
readelf -d probe.mexa64 | grep -F "$(dirname "$(readlink -f "$(cuda_root)/lib64/libcudart.so")")"

MATLAB_ROOT=$(octave_root) "$nvmex" -f nvopts.sh probe.cu POSTLINK_CMDS=:
in_octave 'assert(probe(), 7)'
