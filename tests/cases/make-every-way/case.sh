# Symptom: Unsupported gpu architecture 'sm_30', wherever and however the build names its compiler.
# Right result: every call is repaired, and the repairs are told once each, with a count, after the build's own output.
. ./tools.sh
write_kernel k
NVCC_PATH=$(command -v nvcc)
export NVCC_PATH
$W make > out 2> err
for way in bare variable absolute gone recursive shell script emptied; do grep -q '^.entry\|^.visible .entry' $way.ptx; done
test "$(grep -c 'sm_30.*(8 times)$' err)" = 1
test "$(grep -c 'compiler-gone.*(1 time)$' err)" = 1
test "$(grep -vc Wno-deprecated-gpu-targets err)" = 2
grep -qx 'make -f sub.mk' out
rm bare.ptx
NVWRAP_QUIET=1 $W make bare.ptx 2> err
test -z "$(grep -v Wno-deprecated-gpu-targets err)"
rm bare.ptx gone.ptx
fails env NVWRAP_DISABLE=all $W make bare.ptx
fails env NVWRAP_DISABLE=compiler-gone $W make gone.ptx
