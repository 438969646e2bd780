#include <dlfcn.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    void *library = dlopen(argv[1], RTLD_NOW);

    if (!library) return puts(dlerror());
    printf("%d\n", ((int (*)(int))dlsym(library, "seven"))(0));
    return 0;
}
