/* `nvwrap help` and `nvwrap version`. */
#include <stdio.h>

#include "cli.h"

static const struct {
	const char *form, *meaning;
} forms[] = {
	{ "nvwrap PROGRAM ARGS", "Run a whole build with every compiler call wrapped: nvwrap make -j8" },
	{ "nvwrap NVCC_ARGS", "Stand in for nvcc: NVCC=nvwrap, or CC=nvwrap" },
	{ "nvwrap COMPILER ARGS", "Launch nvcc, gcc, g++, cc, c++, clang, gfortran, cl or link" },
	{ "nvwrap mex ARGS", "Build a MEX file; nvmex ARGS does the same" },
	{ "nvwrap explain [--json] ARGS", "Print the commands that would run, and each change with its rule" },
	{ "nvwrap doctor [--json]", "Check that toolkit, host compiler, driver and GPU fit together" },
	{ "nvwrap diagnose [LOG]", "Name the causes and fixes in a failed build's log" },
	{ "nvwrap help", "Print this text; --help is nvcc's" },
	{ "nvwrap version", "Print nvwrap's version; --version is nvcc's" },
};

int help_main(struct words args)
{
	(void)args;
	puts("nvwrap runs nvcc and the linker, and repairs the commands that would fail.\n\nUsage:");
	for (size_t i = 0; i < COUNT(forms); i++)
		printf("  %-30s %s\n", forms[i].form, forms[i].meaning);
	puts("\nSettings, as keys in .nvwrap.yaml or as variables:");
	for (const struct setting *setting = setting_table; setting->key; setting++)
		printf("  %-14s %-21s %s\n", setting->key, setting->variable, setting->help);
	return 0;
}

int version_main(struct words args)
{
	(void)args;
	puts("nvwrap " NVWRAP_VERSION);
	return 0;
}
