# Symptom: a hundred lines of undefined cudaMalloc and __cudaRegisterFatBinary in a log.
# Right result: the cause is named once, from a file or stdin; a log with no known cause says so.
for i in $(seq 50); do
    echo "k$i.o:(.text+0x$i): undefined reference to \`cudaMalloc'"
    echo "k$i.o:(.text+0x$i): undefined reference to \`__cudaRegisterFatBinary'"
done > log
$W diagnose log > out
test "$(grep -c Cause out)" = 1
grep -e -lcudart out
iconv -t UTF-16 log | $W diagnose | cmp - out
echo 'make: *** No rule to make target' | $W diagnose | grep 'No known cause'
