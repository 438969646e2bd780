# Long command lines, for the case limit-long-line and for tests/bench/long-line.bench.

export LONG_LINES='nvcc-defines nvcc-gcc-flags nvcc-forwarded nvcc-gencode nvcc-old-gencode nvcc-sources nvcc-libraries nvcc-linker-flags
gcc-defines gcc-objects gcc-libraries gcc-folders gcc-repeats gcc-archives'

# The inputs of the links: k.o calls the runtime, and main.o calls k.o.
write_long_line_inputs() {
    echo 'int cudaDeviceReset(void); int k(void) { return cudaDeviceReset(); }' | gcc -x c -c - -o k.o
    echo 'int k(void); int main(void) { return k(); }' | gcc -x c -c - -o main.o
    ar rc libk.a k.o
}

# long_line KIND COUNT: prints a compiler and that many arguments, one to a line.
long_line() {
    each() { seq "$count" | sed "s/.*/$1/" | head -n "$count"; }
    count=$2
    echo "${1%%-*}"
    case $1 in
    nvcc-defines | gcc-defines) each '-DD&\n-Ii&' && printf '%s\n' -c k.cpp ;;
    nvcc-gcc-flags) each '-Wall\n-fno-x&\n-std=gnu++17\n-Os' && printf '%s\n' -c k.cu ;;
    nvcc-forwarded) echo -forward-unknown-to-host-compiler && each '-Wall\n-fno-x&' && printf '%s\n' -c k.cu ;;
    nvcc-gencode) each '-gencode=arch=compute_80,code=sm_80' && printf '%s\n' -c k.cu ;;
    nvcc-old-gencode) each '-gencode=arch=compute_20,code=sm_20\n-gencode=arch=compute_80,code=sm_80,compute_80\n-gencode=arch=compute_9&,code=sm_9&' &&
        printf '%s\n' -c k.cu ;;
    nvcc-sources) each 's&.cu' && printf '%s\n' -Wall -c ;;
    nvcc-libraries) echo k.o && each '-Ld&\n-lx&\n-lcutil\n-lm\n-L.\n-lrt\n-lcudart\n-ldl' ;;
    nvcc-linker-flags) echo k.o && each '-Wl,--as-needed\n-lm\n-Wl,-rpath,r&\nlibx&.so.1' ;;
    gcc-objects) each 'o&.o' && echo k.o ;;
    gcc-libraries) each '-lx&\n-Ld&\n-lm\n-lrt\n-ldl\n-L.\n-lz\n-lpthread' && echo k.o ;;
    gcc-folders) each '-Ld&\n-L.' && echo k.o ;;
    gcc-archives) each 'libk.a\n-Wl,--as-needed' && printf '%s\n' main.o -lcuda ;;
    gcc-repeats) each '-lm\n-lcudart\n-lstdc++\nk.o' ;;
    esac
}
