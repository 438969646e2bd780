# Right result: the files of -setup make MATLAB's own mex use nvwrap, and nothing of the user's is overwritten.
. ./matlab.sh
write_gateway probe
make_matlab matlab R2012a
export XDG_CONFIG_HOME="$PWD/config" MATLAB_ROOT="$PWD/matlab"
folder=$PWD/config/nvwrap/mex
fails $W mex -n -setup
test ! -e config
$W mex -setup > out
grep -F "setenv('MW_NVCC_PATH', '$folder/bin')" out

# As mexcuda uses MW_NVCC_PATH: it checks the version, compiles, and links with g++.
test "$("$folder/bin/nvcc" --version)" = "$(nvcc --version)"
"$folder/bin/nvcc" -c --compiler-options=-D_GNU_SOURCE,-DMATLAB_MEX_FILE -Imatlab/extern/include \
    -gencode=arch=compute_35,code=sm_35 --compiler-options=-ansi,-fexceptions,-fPIC,-pthread -O -DNDEBUG probe.cu -o probe.o
g++ -shared -Wl,--no-undefined probe.o -Lmatlab/bin/glnxa64 -lmx "$folder/lib64/libcudart_static.a" -ldl -lrt -pthread \
    -o probe.mexa64
in_matlab probe 'assert(probe(), 7)'

# As the mex script uses an options file: it sources it and evaluates two commands.
rm probe.mexa64
MATLAB=$MATLAB_ROOT Arch=glnxa64 MAPFILE=mexFunction.map sh -ec '. "$0"
    eval "$CC -c -I$MATLAB/extern/include -DMATLAB_MEX_FILE $CFLAGS $COPTIMFLAGS probe.cu"
    eval "$LD $LDOPTIMFLAGS $LDFLAGS -o probe.mexa64 probe.o $CLIBS"' "$folder/nvopts.sh"
in_matlab probe 'assert(probe(), 7)'

# A stock file in which only the compiler and linker were changed.
"$W" -O -pthread -shared -Wl,--version-script,matlab/extern/lib/glnxa64/mexFunction.map -Wl,--no-undefined -o probe.mexa64 \
    probe.o -Wl,-rpath-link,matlab/bin/glnxa64 -Lmatlab/bin/glnxa64 -lmx -lmex -lmat -lm -lstdc++
in_matlab probe 'assert(probe(), 7)'

for file in mex_CUDA_glnxa64.xml nvopts.sh; do
    rm probe.mexa64
    $W mex -f "$folder/$file" probe.o
    in_matlab probe 'assert(probe(), 7)'
done

echo '# mine' >> "$folder/nvopts.sh"
$W mex -setup | grep 'Kept .*nvopts.sh, which differs'
grep '# mine' "$folder/nvopts.sh"
