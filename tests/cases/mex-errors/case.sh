# Right result: each failure names its cause and leaves no MEX file, and nothing in an options file reaches a shell.
. ./matlab.sh
MATLAB_ROOT=$(octave_root)
export MATLAB_ROOT
refused() {
    message=$1
    shift
    fails $W mex "$@" 2> err
    grep -e "$message" err
    test ! -e plain.mex
}
echo 'int plain;' > plain.c
refused 'no input defines mexFunction' plain.c
printf '#include "mex.h"\nvoid *make(void) { int n[] = { 2, 3 }; return mxCreateCellArray(2, n); }\n' > narrow.c
refused 'as mwSize.*mex-octave-dimensions' -compatibleArrayDims -c narrow.c
refused 'absent.cu: no such file' absent.cu
refused 'did you mean -outdir' -outdri x plain.c
refused 'different APIs' -R2018a -compatibleArrayDims plain.c
refused 'cannot build for glnx86' -glnx86 plain.c
refused 'cannot read absent.sh' -f absent.sh plain.c
MATLAB_ROOT=/nowhere refused 'MATLAB_ROOT names /nowhere' plain.c

printf 'CC=gcc\nLD=gcc\nCFLAGS="`touch ran`"\n' > opts.sh
refused "opts.sh:3: only a shell could work out 'touch ran'" -f opts.sh plain.c
printf 'CC=gcc\ntouch ran\n' > opts.sh
refused "opts.sh:2: 'touch' is not understood" -f opts.sh plain.c
printf 'CC=gcc\nLD=gcc\nPOSTLINK_CMDS="echo > ran"\n' > opts.sh
refused "opts.sh:3: POSTLINK_CMDS: '>' needs a shell" -f opts.sh plain.c
printf 'case $Arch in maci) CC=gcc ;; esac\n' > opts.sh
(unset CC && refused 'opts.sh names no c compiler for glnxa64' -f opts.sh plain.c)
printf 'set COMPILER=cl\r\n' > opts.bat
refused 'opts.bat is for Windows' -f opts.bat plain.c
test ! -e ran

printf 'CC=gcc\nLD=gcc\nPOSTLINK_CMDS="touch ran"\n' > opts.sh
$W mex -n -f opts.sh plain.c -outdir new | grep -x 'touch ran'
test ! -e ran
test ! -e new
