# Right result: each release gets its own defines, version object, export map and libraries, and the result loads.
. ./matlab.sh
write_gateway probe
built_as() { in_matlab probe "[n, api] = probe(); assert(n, 7); assert(api, '$1')"; }

make_matlab "$PWD/old one" R2012a
MATLAB_ROOT="$PWD/old one" $W mex probe.cu 2> err
fails grep ^nvwrap: err
built_as 'api 32'
test "$(exports probe.mexa64)" = mexFunction
fails $W mex MATLAB="$PWD/old one" -R2018a probe.cu 2> err
grep 'MATLAB R2012a .* has no -R2018a API' err

# Found through a link on PATH.
make_matlab middle R2017a
mkdir bin
ln -s "$PWD/middle/bin/matlab" bin
PATH=$PWD/bin:$PATH $W mex probe.cu
built_as 'api 64'
test "$(exports probe.mexa64)" = 'mexFunction mexfilerequiredapiversion'
PATH=$PWD/bin:$PATH $W doctor | grep 'MEX files: *.mexa64 for MATLAB R2017a .* without gpuArray'

make_matlab new R2024a
export MATLAB_ROOT="$PWD/new"
$W mex -n probe.cu > plan
grep -e -DMATLAB_DEFAULT_RELEASE=R2017b plan
fails grep -e MX_COMPAT -e mwgpu plan
$W explain --json mex probe.cu | grep c_exportsmexfileversion.map

# With Parallel Computing Toolbox.
mkdir -p new/toolbox/parallel/gpu/extern/include/gpu
echo 'extern "C" int mxInitGPU();' > new/toolbox/parallel/gpu/extern/include/gpu/mxGPUArray.h
echo 'int mxInitGPU(void) { return 0; }' | gcc -shared -fPIC -x c - -o new/bin/glnxa64/libmwgpumexbinder.so
printf '#include "gpu/mxGPUArray.h"\nint start() { return mxInitGPU(); }\n' > start.cpp
$W mex -R2018a probe.cu start.cpp -lmwgpu 2> err
grep 'linked mwgpumexbinder in place of mwgpu' err
needs libmwgpumexbinder probe.mexa64
LD_LIBRARY_PATH=$PWD/new/bin/glnxa64 built_as 'api R2018a'
$W doctor --json | grep '"release": *"R2024a"'
