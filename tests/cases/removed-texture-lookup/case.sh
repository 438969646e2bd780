# Symptom: error: texture is not a template; undefined reference to `cudaGetTextureReference'
# Right result: C files find a .cu file's textures by symbol and by name, with no GPU, and errors are reported.
${W:-nvcc} -c declare.cu again.cu main.c undeclared.c
${W:-nvcc} declare.o again.o main.o undeclared.o -o lookup
./lookup
