# Symptom: none; the build derives the toolkit's folders from `which nvcc`, and reads what nvcc prints.
# Right result: it learns what it would without nvwrap, and no output of the compiler names a shim.
. ./tools.sh
top=$(cuda_root)
PATH=$top/bin:$PATH
write_kernel k
write_main k
make -s facts > stock
$W make -s facts > wrapped
cmp stock wrapped
$W make 2> err
test -z "$(grep -v Wno-deprecated-gpu-targets err)"
test "$(./app)" = 7
fails grep -l nvwrap-shims app main.d

# A toolkit that the build names is the one that it gets.
mkdir -p other/bin
printf '#!/bin/sh\ntouch used\nexec "%s" "$@"\n' "$top/bin/nvcc" > other/bin/nvcc
chmod +x other/bin/nvcc
$W sh -c "$PWD/other/bin/nvcc -arch=sm_30 -ptx k.cu"
rm used k.ptx

# With no nvcc on PATH, a build that looks for one finds none, and one that runs it gets the installed one.
export CUDA_HOME="$top"
mkdir bare
for tool in sh make gcc which; do ln -s "$(command -v $tool)" bare; done
fails env PATH="$PWD/bare" $W sh -c 'which nvcc'
env PATH="$PWD/bare" $W sh -c 'nvcc --version' | grep release
env PATH="$PWD/bare" NVWRAP_NVCC="$top" $W sh -c 'which nvcc'
