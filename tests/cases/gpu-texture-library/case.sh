# Symptom: error: texture is not a template
# Right result: the object links without nvwrap, against either runtime, into libraries that can be unloaded and loaded again.
. ./tools.sh
${W:-nvcc} -Xcompiler -fPIC -c plugin.cu
toolkit=$(cuda_root)
nvcc -shared plugin.o -o static.so
nvcc -shared plugin.o -o shared.so -cudart shared -Xlinker "-rpath,$toolkit/lib64:$toolkit/lib"
gcc host.c -o host -ldl
timeout 20 ./host ./static.so ./shared.so
