# Symptom: sources that compile only after a repair, one of them with lock-step warps.
# Right result: they hit too, with the same repair lines, and a header that only the old target reads still counts.
. ./caches.sh
use_cache ccache
from_cuda 13
export NVWRAP_GPU=9.0

$W -arch=sm_20 -c old.cu 2> first
grep '^nvwrap: ' first
rm old.o
hits 1 errors_to second $W -arch=sm_20 -c old.cu
cmp first second
$W old.o -o old

echo '#define NAME "name_one"' > old.h
$W -arch=sm_35 -no-compress -c warp.cu
hits 1 $W -arch=sm_35 -no-compress -c warp.cu
grep -q name_one warp.o
sed -i s/one/two/ old.h
hits 0 $W -arch=sm_35 -no-compress -c warp.cu
grep -q name_two warp.o
