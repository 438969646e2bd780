# Symptom: a Makefile's one-line checks pass for a target that nvcc lacks, or its real compile from stdin is not repaired.
# Right result: the checks get the stock answer and the compile is repaired.
. ./tools.sh
write_kernel k
test "$($W make -s ask | sort -u)" = no
$W make k.ptx
grep -q k_kernel k.ptx
