# Symptom: a setup.py runs $CUDA_HOME/bin/nvcc with a retired target, or with a CUDA_HOME that is gone.
# Right result: the extension builds and loads.
. ./tools.sh
python3 -c 'import setuptools' || exit 77
write_kernel k
for home in "$(cuda_root)" /usr/local/cuda-9.0; do
    rm -rf build k.o k.ptx ./*.so
    CUDA_HOME=$home $W python3 setup.py -q build_ext --inplace
    test "$(python3 -c 'import ctypes, glob; print(ctypes.CDLL("./" + glob.glob("*.so")[0]).k(0))')" = 7
    test -s k.ptx
done
