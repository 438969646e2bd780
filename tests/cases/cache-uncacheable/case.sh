# Symptom: compiles whose result is not decided by their command and headers, or that write more than an object.
# Right result: they are compiled each time, or are kept apart by what they depend on.
. ./caches.sh
use_cache ccache
echo 'int f(void) { return 1; }' > a.c
twice() {
    $W "$@"
    rm -f ./*.gcno ./*.su
    hits 0 $W "$@"
}

twice gcc --coverage -c a.c
test -e a.gcno
twice nvcc -Xcompiler -Wall,-fstack-usage -c a.c
test -e a.su
echo 'const char *built = __TIME__;' > time.c
twice gcc -c time.c
printf 'asm(".incbin \\"data\\"");\n' > data.c
echo one > data
twice gcc -c data.c

# Debug information names the working folder.
mkdir here there
cp a.c here && cp a.c there
(cd here && $W gcc -g -c a.c && hits 1 $W gcc -g -c a.c)
(cd there && hits 0 $W gcc -g -c a.c && grep -q /there a.o)

# An edit during the compile must not be kept under the key of the text before it.
mkdir bin
cat > bin/gcc <<END
#!/bin/sh
case " \$* " in *" -c "*) [ ! -e edit ] || { rm edit; sed -i s/before/during/ racy.c; } ;; esac
exec $(command -v gcc) "\$@"
END
chmod +x bin/gcc
echo 'const char *text = "before";' > racy.c
touch edit
$W bin/gcc -c racy.c
grep -q during racy.o
sed -i s/during/before/ racy.c
$W bin/gcc -c racy.c
grep -q before racy.o
