# Symptom: there is no nvcc where the settings say.
# Right result: a message that says what to do, while host compilers keep working.
. ./tools.sh
export NVWRAP_NVCC=/nowhere/bin/nvcc
fails $W -c a.cu 2> err
grep 'NVWRAP_NVCC.*/nowhere/bin/nvcc' err
fails $W doctor
echo 'int main(void) { return 0; }' | $W gcc -x c - -o app
./app
