/* `nvwrap help man`: the man page, from the same tables as the usage. */
#include <stdio.h>

#include "help.h"

static const char description[] =
	"nvwrap builds CUDA projects that no longer match the installed toolkit, host compiler or GPU. It changes "
	"commands, and never sources, build files or the toolkit. A command that works keeps its result.\n.PP\n"
	"Every change comes from a rule. A repair prints one line on standard error that names its rule, and each rule "
	"can be switched off by that id. Where no repair would keep the program's meaning, the command fails and "
	"nvwrap names the edit that is needed.\n.PP\n"
	"A link to nvwrap that is named after a compiler, such as nvcc or g++, acts as that compiler.";

static const struct help_row files[] = {
	{ "PREFIX/share/nvwrap/profiles/", "The built-in rules, found from the program's own folder" },
	{ "/etc/nvwrap/config.yaml", "The system's settings and rules" },
	{ "~/.config/nvwrap/config.yaml", "The user's; XDG_CONFIG_HOME moves it" },
	{ ".nvwrap.yaml", "The project's: the nearest in or above the working folder" },
	{ "~/.cache/nvwrap/", "What was detected; it can be deleted at any time, and XDG_CACHE_HOME moves it" },
	{ 0 },
};

static const struct help_row examples[] = {
	{ "nvwrap make -j8", "Build an old project as it is" },
	{ "NVWRAP_GPU=8.6 nvwrap cmake -B build", "Configure for a GPU that this machine does not have" },
	{ "nvwrap explain -arch=sm_20 -c kernel.cu", "See what would be changed" },
	{ "make 2>&1 | nvwrap diagnose", "Find out why a build fails" },
	{ 0 },
};

/* A bare hyphen may be typeset as one that a shell does not take, and a leading dot would start a request. */
static const char *roff(const char *text)
{
	text = text_replace(text_replace(text, "\\", "\\e"), "-", "\\-");
	return text_format("\\&%s", text_replace(text_replace(text, "'", "\\(aq"), "~", "\\(ti"));
}

static void print_item(const char *name, const char *meaning)
{
	printf(".TP\n\\fB%s\\fR\n%s.\n", roff(name), roff(meaning));
}

static void print_section(const char *title, const struct help_row *rows)
{
	printf(".SH %s\n", title);
	for (const struct help_row *row = rows; row->name; row++)
		print_item(row->name, row->meaning);
}

void help_print_man_page(void)
{
	puts(".\\\" Written by `nvwrap help man`; `make docs` refreshes it.\n"
	     ".TH NVWRAP 1 \"\" \"nvwrap " NVWRAP_VERSION "\" \"User Commands\"\n.nh\n.ad l\n"
	     ".SH NAME\nnvwrap, nvmex \\- " HELP_SUMMARY);
	print_section("SYNOPSIS", help_forms);
	printf(".SH DESCRIPTION\n%s\n", description);
	puts(".SH ENVIRONMENT\nEach variable overrides the profile key that follows it in brackets.");
	for (const struct setting *setting = setting_table; setting->key; setting++)
		print_item(text_format("%s (%s)", setting->variable, setting->key), setting->help);
	print_section("FILES", files);
	printf(".SH EXIT STATUS\nThat of the compiler or build that was run. Otherwise 1 if nvwrap refuses a command "
	       "or doctor finds a problem, %d for wrong usage and %d for a program that is not found.\n",
	       EXIT_USAGE, EXIT_NOT_FOUND);
	print_section("EXAMPLES", examples);
	puts(".SH SEE ALSO\n.BR nvcc (1),\nand the manual in PREFIX/share/doc/nvwrap/.");
}
