# Symptom: Unsupported gpu architecture 'sm_30', behind ccache; undefined cudaRuntimeGetVersion, behind mpicxx.
# Right result: both calls are repaired.
. ./tools.sh
need ccache mpicxx
export CCACHE_DIR="$PWD/ccache"
write_kernel k
write_main k
$W make
test "$(./app)" = 7
