# Symptom: a project's mex_CUDA_glnxa64.xml names retired targets, and -ansi breaks today's headers.
# Right result: the file is taken from the working folder, as mex takes it, and the result loads.
. ./matlab.sh
write_gateway probe
make_matlab matlab R2017a
export MATLAB_ROOT="$PWD/matlab"
$W mex -largeArrayDims probe.cu NVCC_FLAGS=-DEXTRA=xml -outdir out 2> err
grep 'removed mwgpu' err
in_matlab out/probe "[n, api] = probe(); assert(n, 7); assert(api, 'api 64 xml')"
test "$(exports out/probe.mexa64)" = 'mexFunction mexfilerequiredapiversion'

# CMDLINE3 removes the objects of a link, not those that were asked for.
echo 'int part;' > part.c
$W mex -f mex_CUDA_glnxa64.xml -c part.c
test -s part.o
