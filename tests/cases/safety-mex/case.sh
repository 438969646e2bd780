# Danger: a MEX build whose folders are named with shell text, or in a folder where another user left an options file.
# Right result: the build works or is refused, and no shell acts on the text.
# The options file is used only if it is named.
. ./faults.sh
. ./matlab.sh
echo "touch '$PWD/expanded'" | fake bin/boom
odd='$(boom) `boom` it'\''s'
export PATH="$PWD/bin:$PATH" MATLAB_ROOT="$PWD/MATLAB $odd"
make_matlab "$MATLAB_ROOT" R2024a
mkdir "sources $odd"
write_gateway probe
echo '#include "beside.h"' | tee -a probe.cu > "sources $odd/helper.c"
touch "sources $odd/beside.h"

$W mex probe.cu "sources $odd/helper.c" -I"sources $odd" -L"sources $odd" '-DTEXT_TOO=`boom`$(boom)' -outdir "built $odd"
in_matlab "built $odd/probe" 'assert(probe(), 7)'
$W mex -c "sources $odd/helper.c" -outdir "objects $odd"
test -s "objects $odd/helper.o"
for source in '`boom`.c' "sources $odd/k.cu"; do
    touch "$source"
    fails $W mex "$source" 2> err
    grep 'shell.*rename' err
done
test ! -e expanded

touch a.c
echo "CC=gcc; LD=gcc; CFLAGS=-DPLANTED" > mexopts.sh
$W mex -n a.c | grep PLANTED
chmod o+w mexopts.sh
fails $W mex -n a.c 2> err
grep 'another user.*mexopts\.sh' err
$W mex -n -f mexopts.sh a.c | grep PLANTED
