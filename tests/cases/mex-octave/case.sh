# Symptom: nvmex is gone, and mkoctfile knows no .cu files.
# Right result: one command builds CUDA, C, C++ and an object into a MEX file that real Octave calls.
. ./matlab.sh
MATLAB_ROOT=$(octave_root)
export MATLAB_ROOT
mkdir 'my inc' other
echo '#define FROM_HEADER 1000' > 'my inc/sum.h'
write_kernel seven
echo 'int from_c(void) { int class = 20; return class; }' > part.c
echo 'extern "C" int from_cxx() { return int(300); }' > other/part.cpp
echo 'int from_object(void) { return 40000; }' > object.c
$W mex -c object.c -outdir objects
$W mex sum.cpp seven.cu part.c other/part.cpp objects/object.o '-Imy inc' '-DNOTE="a, $b"' -outdir 'out 目录' 2> err
fails grep ^nvwrap: err
mv 'out 目录/sum.mex' sum_of.mex
in_octave "[total, note] = sum_of(); assert(total, 41327); assert(note, 'a, \$b')"
exports sum_of.mex | grep -Ex '(__octave_mex_soversion__ )?mexFunction'
test -z "$(find . -name '*.o' ! -name object.o)"

# Interleaved complex numbers, which Octave hands over only to a file that asks for them.
$W mex -R2018a imaginary.c -output second
in_octave 'assert(second([1+2i, 3+4i]), 4)'
