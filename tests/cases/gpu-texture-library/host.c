#include <dlfcn.h>
#include <stdio.h>

/* Loads, calls and unloads each library twice, as MATLAB does around `clear mex`. */
int main(int argc, char **argv)
{
	for (int turn = 0; turn < 2 * (argc - 1); turn++) {
		void *library = dlopen(argv[1 + turn / 2], RTLD_NOW);

		if (!library) {
			puts(dlerror());
			return 1;
		}
		int result = ((int (*)(int))dlsym(library, "successor"))(turn + 10);

		dlclose(library);
		if (result != turn + 11)
			return result == -1 ? 77 : 1;
	}
	return 0;
}
