# Symptom: g++-4.8: not found
# Right result: a missing compiler that the build runs is replaced; one that it only asks about is still missing.
. ./tools.sh
echo 'int main(void) { return 0; }' > main.c
$W make run
for program in direct shell absolute exported bash; do ./$program; done
make -s ask > stock
$W make -s ask > wrapped 2> err
cmp stock wrapped
test "$(sort -u wrapped)" = no
test ! -s err
fails $W make cross 2> err
grep -q 'Error 127' err
