/* usage: load.exe DLL NUMBER. Loads a MEX file whose mxArray is a plain double, and prints its answer. */
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdio.h>
#include <stdlib.h>

typedef void mex_function(int outputs, double **output, int inputs, double **input);

int wmain(int argc, wchar_t **argv)
{
	HMODULE library = argc == 3 ? LoadLibraryW(argv[1]) : NULL;
	mex_function *entry = library ? (mex_function *)(void *)GetProcAddress(library, "mexFunction") : NULL;

	if (!entry) {
		printf("cannot load: error %lu\n", GetLastError());
		return 1;
	}

	double number = wcstod(argv[2], NULL), *input = &number, *output = &number;

	entry(1, &output, 1, &input);
	printf("%.4f", *output);
	return 0;
}
