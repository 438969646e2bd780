# Symptom: undefined references to functions of several of the toolkit's libraries at once, from a Fortran and a C link.
# Right result: each installed library that is called is linked, no other is, and the program starts by itself.
. ./tools.sh
need gfortran
root=$(cuda_root)
wanted='' calls=''
for pair in cufft:cufftGetVersion cusparse:cusparseGetProperty cusolver:cusolverGetProperty nvrtc:nvrtcVersion \
    cudnn:cudnnGetVersion nccl:ncclGetVersion cublasLt:cublasLtGetVersion cudart:cudaGetErrorName; do
    [ -e "$root/lib64/lib${pair%:*}.so" ] || continue
    [ "$pair" = cudart:cudaGetErrorName ] || wanted="$wanted lib${pair%:*}"
    calls="$calls void ${pair#*:}(void); if (*call) ${pair#*:}();"
done
echo "void uses_(int *call) { $calls }" > uses.c
printf '      call uses(0)\n      print "(a)", "ran"\n      end\n' > main.f
gcc -c uses.c
$W gfortran main.f uses.o -o app
test "$(run_alone ./app)" = ran
got=$(readelf -d app | sed -n 's/.*NEEDED.*\[\(lib\(cu\|nv\|nccl\)[A-Za-z]*\)\..*/\1/p' | sort | xargs)
test "$got" = "$(echo "$wanted" | xargs -n 1 | sort | xargs)"
