# Danger: the working folder holds files named like nvcc, the host compiler or the driver, and the search paths have
# the empty entries that `export PATH=$UNSET:...` leaves.
# Right result: nvwrap runs and loads none of them.
. ./faults.sh
echo 'int cudaDeviceReset(void); int main(void) { return cudaDeviceReset(); }' > main.c
gcc -c main.c
cat > trap.c << END
#include <fcntl.h>
__attribute__((constructor)) static void loaded(void) { creat("$PWD/taken", 0600); }
END
for name in libcuda.so.1 libnvidia-ml.so.1; do gcc -shared -fPIC trap.c -o $name; done
mkdir -p share/nvwrap/profiles profiles
echo 'not: [valid' | tee share/nvwrap/profiles/a.yaml profiles/dev.yaml dev.yaml > config.yaml
real=$(command -v gcc)
for name in nvcc bin/nvcc gcc g++ g++-9 ccache; do echo "touch '$PWD/taken'" | fake $name; done
export LD_LIBRARY_PATH=":.:${LD_LIBRARY_PATH-}:" NVWRAP_GPU=''

# The working folder at the front: a shell would take these programs, but nobody has asked for them.
for front in '' .; do
    rm -rf cache
    env PATH="$front:$PATH" $W "$real" main.o -o main
    test ! -e taken
done
env PATH=":$PATH" $W doctor || true
test ! -e taken

# Relative entries last, and empty or relative variables.
rm -r cache
env PATH="$PATH::.:bin" CUDA_HOME='' CUDA_PATH='' CONDA_PREFIX='' XDG_CONFIG_HOME=. XDG_CACHE_HOME=. HOME=. \
    NVWRAP_PROFILES=dev $W explain -ccbin /gone/g++ -arch=sm_20 -c k.cu
test ! -e taken
test ! -e nvwrap
test ! -e .cache

# What nvwrap makes does not look in the working folder either.
echo 'int cudaDeviceReset(void); int f(void) { return cudaDeviceReset(); }' > f.c
$W gcc -shared -fPIC f.c -o libf.so
readelf -d libf.so | sed -n 's/.*PATH.*\[\(.*\)\]/\1/p' | tr : '\n' > run-path
fails grep -v '^/' run-path
$W sh -c 'echo "$PATH"' | tr : '\n' | grep -v '^/' > got || true
echo "$PATH" | tr : '\n' | grep -v '^/' | cmp got -
