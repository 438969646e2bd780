# Danger: nvcc hands paths to a shell, and the names of TMPDIR, the installation, the project, a compiler's folder or
# an object hold shell text.
# Right result: the repairs work, and no shell acts on any of that text.
. ./faults.sh
echo "touch '$PWD/expanded'" | fake bin/boom
export PATH="$PWD/bin:$PATH"
odd='a $(boom) `boom` $x,\; it'\''s "b" 中文'
mkdir "temporary $odd" "compilers $odd" "objects $odd"
install_in "$PWD/installed $odd"
ln -s "$W" bin/nvwrap
ln -s "$(command -v g++)" "compilers $odd/g++"
export TMPDIR="$PWD/temporary $odd"

# Every part of a compat piece, and a host compiler that nvwrap names.
piece=$PWD/installed\ $odd/share/nvwrap/compat/piece
mkdir -p "$piece/override" "$piece/include" "$piece/link"
echo '#define A 1' > "$piece/early.h"
echo '#define B 2' > "$piece/prelude.h"
echo '#define C 3' > "$piece/override/c.h"
echo '#define D 4' > "$piece/include/d.h"
echo 'int e(void) { return 5; }' > "$piece/link/e.c"
cat > piece.yaml << 'END'
rules: [{id: piece, compat: piece, add_host: ['-DTEXT="`boom` $(boom), it''s"'], why: w}]
END
cat > all.c << 'END'
#include <c.h>
#include <d.h>
#include <stdio.h>
int e(void);
int main(void) { return printf("%d %s\n", A + B + C + D + e(), TEXT) < 0; }
END
for compiler in nvcc gcc; do
    NVWRAP_PROFILES=./piece.yaml nvwrap $compiler all.c -o all
    test "$(./all)" = '15 `boom` $(boom), it'\''s'
done
write_kernel k
NVWRAP_HOST_COMPILER="$PWD/compilers $odd/g++" nvwrap -arch=sm_20 -dc k.cu
test ! -e expanded

# A device link that nvwrap adds to a link by gcc, where no shell would have seen the names.
write_main k
gcc -c main.c
mv main.o "objects $odd"
mv k.o "objects $odd/k $odd.o"
ln -s "k $odd.o" "objects $odd/k $odd.lo"
for suffix in o lo; do
    (cd "objects $odd" && nvwrap g++ main.o "$PWD/k $odd.$suffix" -o program && test "$(./program)" = 7)
done

# gcc's flags, translated for nvcc; and the arguments of a wrapped build.
echo 'int f(void) { return 0; }' > f.c
mkdir "headers $odd"
touch "headers $odd/h.h"
echo '#include "h.h"' >> f.c
nvwrap -shared -fPIC -iquote "headers $odd" f.c -Wl,-rpath,'$ORIGIN/`boom` $(boom)' -o libf.so
readelf -d libf.so | grep -F '[$ORIGIN/`boom` $(boom)]'
PATH="$PWD/compilers $odd:$PATH" nvwrap env g++ -iquote "headers $odd" -c f.c -o "f $odd.o"
test -s "f $odd.o"
test ! -e expanded
is_empty "$TMPDIR"
