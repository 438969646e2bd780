# Symptom: Unsupported gpu architecture 'sm_20', in a project that uses the old FindCUDA module.
# Right result: it builds and installs in plain commands, whether the toolkit is found on PATH or named.
. ./tools.sh
. ./project.sh
write_kernel k
write_main k
top=$(cuda_root)
PATH=$top/bin:$PATH
$W cmake -B found
# FindCUDA regenerates after the first build, and so links once more, without nvwrap too.
builds_plainly cmake found Building
cmake --install found --prefix installed
$W cmake -B named -DCUDA_TOOLKIT_ROOT_DIR="$top"
builds_plainly cmake named Building
