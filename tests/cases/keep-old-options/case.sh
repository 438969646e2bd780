# Symptom: an option of an old release, which this nvcc may or may not still take.
# Right result: where it does, the messages are nvcc's own and no more. Where it does not, the file builds.
. ./tools.sh
write_kernel k
export NVWRAP_GPU=none
while read -r option; do
    if nvcc $option -c k.cu 2> want; then
        $W $option -c k.cu 2> got
        cmp want got
    else
        $W $option -c k.cu 2> got
        grep '^nvwrap: ' got
    fi
done << 'END'
-m32
--host-compilation C++
--device-compilation C++
-Xopencc -O2
-open64
-nvvm
-foreign
-target-os-variant Linux
-target-cpu-arch x86_64
-po maxrregcount=16
--cl-version 2008
--cl-version 2015
-G0
-Xptxas -abi=no
-std=c++0x
END
