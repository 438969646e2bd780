# Symptom: nvcc is not on PATH, is reached through a link or a script, or is pip's, with lib for lib64 and no libcudart.so.
# Right result: the toolkit is found and its programs link and start.
. ./tools.sh
root=$(cuda_root)
write_kernel seven
write_main seven
mkdir host linked scripted
for name in gcc g++ as ld sh; do ln -s "$(command -v $name)" host; done
ln -s "$root/bin/nvcc" linked
PATH=$PWD/linked:$PWD/host $W -c seven.cu
PATH=$PWD/host CUDA_HOME=$root $W doctor | grep -F "($root/bin/nvcc)"

printf '#!/bin/sh\nexec "%s" "$@"\n' "$root/bin/nvcc" > scripted/nvcc
chmod +x scripted/nvcc
env -u CUDA_HOME -u CUDA_PATH -u LIBRARY_PATH PATH="$PWD/scripted:$PWD/host" $W gcc main.c seven.o -o app
test "$(run_alone ./app)" = 7

pip=$PWD/venv/lib/python3.12/site-packages/nvidia/cu13
mkdir -p "$pip/bin" "$pip/lib"
ln -s "$root"/bin/* "$pip/bin"
rm "$pip/bin/nvcc" "$pip/bin/nvcc.profile"
cp "$root/bin/nvcc" "$pip/bin"
cat > "$pip/bin/nvcc.profile" << 'END'
TOP = $(_HERE_)/..
CICC_PATH = $(TOP)/nvvm/bin
NVVMIR_LIBRARY_DIR = $(TOP)/nvvm/libdevice
PATH += $(CICC_PATH):$(_HERE_):
INCLUDES += "-I$(TOP)/include" $(_SPACE_)
LIBRARIES =+ $(_SPACE_) "-L$(TOP)/lib64"
END
ln -s "$root/include" "$root/nvvm" "$pip"
cp -L "$root"/lib64/libcudart.so.?? "$root/lib64/libcudart_static.a" "$root/lib64/libcudadevrt.a" "$pip/lib"
# lld searches no folder of its own, so a runtime elsewhere on this machine cannot help.
env -u CUDA_HOME -u CUDA_PATH -u CONDA_PREFIX -u LIBRARY_PATH VIRTUAL_ENV="$PWD/venv" PATH="$PWD/host" \
    $W -cudart shared -Xcompiler -B"$(dirname "$(command -v ld.lld)")",-fuse-ld=lld main.c seven.cu -o app
test "$(run_alone ./app)" = 7
readelf -d app | grep -F "$pip/lib"
