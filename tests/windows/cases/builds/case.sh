# Symptom: a build by nmake, Ninja or MSBuild with a retired target and 32-bit folders first in LIB
# Right result: every compiler that it finds on PATH is wrapped, also from a plain prompt.
. "$TESTS/windows/rig/wine.sh"
export NVWRAP_GPU=none
cp "$TESTS/windows/rig/wave.c" .
echo 'int other;' > other.c
cat > build.txt << 'END'
nvcc -arch=sm_20 -c other.c -Xcompiler /MD
cl /nologo /c /MD wave.c
link /DLL /EXPORT:mexFunction wave.obj other.obj
END
works() { test "$(load wave.dll 1)" = 0.8415 && rm wave.dll ./*.obj; }

export WINEPATH="$BIN2022;$CUDA\\bin;C:\\rig" LIB="$MSVC2022\\lib\\x86;$LIB2022"
for tool in nmake ninja; do
    fails_with sm_20 win $tool
    nvwrap $tool > out 2>&1 || { cat out && false; }
    grep -a msvc-library-order out
    works
done
sed 's/$/\r/' build.txt > 'my build.bat'
nvwrap '.\my build.bat' 'a & b'
works
fails_with 'cmd.exe would change its argument' nvwrap '.\my build.bat' '%PATH%'

export WINEPATH="$CUDA\\bin" LIB=
nvwrap nmake
works
echo 'cl /c absent.c' > build.txt
fails_with absent.c nvwrap nmake

# MSBuild runs the program that nvwrap.props names, with these arguments.
unset WINEPATH
folder=$(unix_path 'C:\nvwrap\msbuild')
program=$(xmllint --xpath 'string(//*[name()="CudaToolkitNvccPath"])' "$folder/nvwrap.props")
set -- -gencode=arch=compute_30,code=sm_30 --use-local-env -ccbin "$BIN2022" --machine 64 --compile -o other.obj other.c
fails_with 'nvcc fatal' win "$NVCC" "$@"
NVWRAP_NVCC=$NVCC win "$folder/${program#*Directory)}" "$@"
test -s other.obj
