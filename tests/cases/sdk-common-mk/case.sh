# Symptom: Makefile: ../../common/common.mk: No such file or directory
# Right result: the program is built from its three kinds of source, where the SDK put it, and only when out of date.
cd C/src/sums || exit
$W make
test "$(../../bin/linux/release/sums --to=10)" = "55 from C, 385 from C++"
$W make -q
touch -d '+1 hour' limit.h
if $W make -q; then exit 1; fi
$W make clean
test ! -e ../../bin/linux/release/sums
