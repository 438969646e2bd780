# Long command lines, for the case limit-long-line and for tests/bench/long-line.bench.

LONG_LINES='nvcc-defines nvcc-gcc-flags nvcc-gencode nvcc-old-gencode nvcc-sources nvcc-libraries nvcc-linker-flags
gcc-defines gcc-objects gcc-libraries gcc-folders gcc-repeats'

# long_line KIND COUNT: prints a compiler and that many arguments, one to a line. It needs k.o, which calls the runtime.
long_line() {
    each() { seq "$count" | sed "s/.*/$1/" | head -n "$count"; }
    count=$2
    echo "${1%%-*}"
    case $1 in
    nvcc-defines | gcc-defines) each '-DD&\n-Ii&' && printf '%s\n' -c k.cpp ;;
    nvcc-gcc-flags) each '-Wall\n-fno-x&\n-std=gnu++17\n-Os' && printf '%s\n' -c k.cu ;;
    nvcc-gencode) each '-gencode=arch=compute_80,code=sm_80' && printf '%s\n' -c k.cu ;;
    nvcc-old-gencode) each '-gencode=arch=compute_20,code=sm_20\n-gencode=arch=compute_80,code=sm_80,compute_80\n-gencode=arch=compute_9&,code=sm_9&' &&
        printf '%s\n' -c k.cu ;;
    nvcc-sources) each 's&.cu' && printf '%s\n' -arch=sm_20 -c ;;
    nvcc-libraries) echo k.o && each '-Ld&\n-lx&\n-lcutil\n-lm' ;;
    nvcc-linker-flags) echo k.o && each '-Wl,--as-needed\n-lm\n-Wl,-rpath,r&\nlibx&.so.1' ;;
    gcc-objects) each 'o&.o' && echo k.o ;;
    gcc-libraries) each '-lx&\n-Ld&' && echo k.o ;;
    gcc-folders) each '-Ld&\n-L.' && echo k.o ;;
    gcc-repeats) each '-lm\n-lcudart\n-lstdc++\nk.o' ;;
    esac
}
