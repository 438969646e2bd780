# Symptom: error: texture is not a template
# Right result: an extern texture is one texture in every file, with or without -rdc, and host files can bind it.
# Static textures of one name stay apart.
for rdc in false true; do
    ${W:-nvcc} -rdc=$rdc main.cu table.cu other.cu by_name.c by_pointer.cpp -o files
    timeout 20 ./files > out
    test "$(cat out)" = "4, 1 15 3, 2 20 3, cudaSuccess"
done
