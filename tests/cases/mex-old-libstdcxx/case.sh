# Symptom: Invalid MEX-file: sys/os/glnxa64/libstdc++.so.6: version `GLIBCXX_3.4.21' not found
# Right result: the file asks nothing of MATLAB's library that it lacks, and its exceptions still work.
. ./matlab.sh
make_matlab matlab R2012a
export MATLAB_ROOT="$PWD/matlab"
old=$MATLAB_ROOT/sys/os/glnxa64
mkdir -p "$old"
echo 'GLIBCXX_3.4 { global: *; }; CXXABI_1.3 {};' > old.map
echo 'int old;' | gcc -shared -x c - -Wl,--version-script,old.map,-soname,libstdc++.so.6 -o "$old/libstdc++.so.6"
loads() { LD_LIBRARY_PATH=$old ldd strings.mexa64 2>&1 | fails grep 'not found (required by .*strings.mexa64'; }

NVWRAP_DISABLE=mex-old-cxx-library $W mex strings.cpp
fails loads
# MATLAB's prompt hands that folder to the compiler too.
LD_LIBRARY_PATH=$old $W mex strings.cpp 2> err
grep 'linked libstdc++.so.6 statically' err
loads
test "$(exports strings.mexa64)" = mexFunction
in_matlab strings 'assert(strings(12), 1234)'

ln -sf "$(g++ -print-file-name=libstdc++.so.6)" "$old"
$W mex strings.cpp 2> err
fails grep ^nvwrap: err
needs libstdc++ strings.mexa64

# The same for libgcc, with nvcc as the linker.
echo 'GCC_3.0 { global: *; };' > old.map
echo 'int old;' | gcc -shared -x c - -Wl,--version-script,old.map,-soname,libgcc_s.so.1 -o "$old/libgcc_s.so.1"
echo 'double power(double x, int n) { return __builtin_powi(x, n); }' > power.c
$W mex strings.cpp power.c LD=nvcc LDFLAGS= 2> err
grep 'linked libgcc_s.so.1 statically, for GCC_4' err
readelf -V strings.mexa64 | fails grep GCC_4
in_matlab strings 'assert(strings(12), 1234)'
