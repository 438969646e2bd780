# Helpers for MEX cases. Octave is the real thing; MATLAB is a folder tree whose libraries are Octave's.
. ./tools.sh
need octave-cli mkoctfile
unset MATLAB MATLAB_ROOT MW_NVCC_PATH

octave_root() { mkoctfile -p OCTAVE_HOME; }

in_octave() { octave-cli --norc --no-history --quiet --eval "$1"; }

# in_matlab NAME CODE: runs CODE with NAME.mexa64, under the only suffix that Octave loads.
in_matlab() {
    rm -rf loaded
    mkdir loaded
    cp "$1.mexa64" loaded/"$(basename "$1").mex"
    (cd loaded && in_octave "$2")
}

# exports FILE: its dynamic symbols, on one line.
exports() { nm -D --defined-only "$1" | awk '$2 != "A" { sub(/@.*/, "", $3); print $3 }' | LC_ALL=C sort | xargs; }

# make_matlab FOLDER RELEASE: the files of that release that a MEX build uses.
make_matlab() (
    mkdir -p "$1/bin/glnxa64" "$1/extern/include" "$1/extern/lib/glnxa64" "$1/toolbox/matlab/general"
    cd "$1" || exit
    printf '#!/bin/sh\nexit 1\n' > bin/matlab
    chmod +x bin/matlab
    # Each takes the name of Octave's library, so that what is linked with it loads there.
    for name in mx mex mat; do ln -s "$(mkoctfile -p OCTLIBDIR)/liboctinterp.so" "bin/glnxa64/lib$name.so"; done
    cat > extern/include/mex.h << 'END'
#include <stddef.h>
#ifdef __cplusplus
extern "C" {
#endif
typedef struct mxArray_tag mxArray;
mxArray *mxCreateDoubleScalar(double value);
mxArray *mxCreateString(const char *text);
double mxGetScalar(const mxArray *array);
void mexFunction(int nlhs, mxArray *plhs[], int nrhs, const mxArray *prhs[]);
#ifdef __cplusplus
}
#endif
END
    echo 'MEX { global: mexFunction; local: *; };' > extern/lib/glnxa64/mexFunction.map
    if [ "$2" = R2012a ]; then
        echo '% MATLAB Version 7.14 (R2012a) 29-Dec-2011' > toolbox/matlab/general/Contents.m
        exit
    fi
    echo "<MathWorks_version_info><release>$2</release></MathWorks_version_info>" > VersionInfo.xml
    mkdir extern/version
    echo 'void mexfilerequiredapiversion(unsigned *built, unsigned *target) { *built = *target = 0; }' \
        > extern/version/c_mexapi_version.c
    echo 'MEX { global: mexFunction; mexfilerequiredapiversion; local: *; };' \
        > extern/lib/glnxa64/c_exportsmexfileversion.map
)

# write_gateway NAME: NAME.cu, which returns 7 if it has this toolkit's runtime, and the API macros that it saw.
write_gateway() {
    cat > "$1.cu" << 'END'
#include "mex.h"
#define QUOTE(x) #x
#define TEXT(x) QUOTE(x)

__global__ void touch(int *v) { *v = 1; }

void mexFunction(int nlhs, mxArray *plhs[], int nrhs, const mxArray *[])
{
    int version = 0;
    if (nrhs > 9) touch<<<1, 1>>>(0);
    cudaRuntimeGetVersion(&version);
    plhs[0] = mxCreateDoubleScalar(version == CUDART_VERSION ? 7 * MATLAB_MEX_FILE : -1);
    if (nlhs > 1) plhs[1] = mxCreateString("api"
#ifdef MX_COMPAT_32
        " 32"
#endif
#ifdef MX_COMPAT_64
        " 64"
#endif
#ifdef MATLAB_DEFAULT_RELEASE
        " " TEXT(MATLAB_DEFAULT_RELEASE)
#endif
#ifdef EXTRA
        " " TEXT(EXTRA)
#endif
    );
}
END
}
