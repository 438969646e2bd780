# Symptom: cannot find -lGL and -lGLU, which the SDK's makefiles named for every program
# Right result: a program that does not draw links. One that does still fails.
. ./tools.sh
cuda=$(cuda_root)
# A linker with no folders of its own finds no OpenGL, whatever is installed.
mkdir lib
for name in libc.so libm.so libgcc_s.so libgcc_s.so.1 libgcc.a; do ln -s "$(gcc -print-file-name=$name)" lib/; done
linker=$(command -v ld)
cat > ld << END
#!/bin/sh
for word; do
    shift
    case \$word in -L$cuda* | -Llib) ;; -L*) continue ;; esac
    set -- "\$@" "\$word"
done
exec $linker -nostdlib "\$@"
END
chmod +x ld
cat > main.c << END
#include <drvapi_error_string.h>
int cudaRuntimeGetVersion(int *), glFlush(void);
int main(void) { int version; return cudaRuntimeGetVersion(&version) DRAW; }
END
link() { $W gcc -B. "$1" -I"$cuda/include" main.c -Llib -L"$cuda/lib64" -lcudart -lGL -lGLU -o main; }
link -DDRAW= 2> err
grep unused-opengl-missing err
grep unused-glu-missing err
./main
fails link '-DDRAW=+glFlush()' 2> err
grep glFlush err
