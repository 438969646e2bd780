#include "args/option.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "files/path.h"

static const struct {
	const char *name;
	const struct option *options;
} tools[] = {
	[TOOL_NVCC] = { "nvcc", nvcc_options },
	[TOOL_GCC] = { "gcc", gcc_options },
	[TOOL_CL] = { "cl", cl_options },
	[TOOL_LINK] = { "link", link_options },
};

/* clang-cl and lld-link are found by their endings, like any other prefixed name. */
static const struct {
	const char *name;
	enum tool tool;
} programs[] = {
	{ "nvcc", TOOL_NVCC }, { "gcc", TOOL_GCC },   { "g++", TOOL_GCC },     { "cc", TOOL_GCC },
	{ "c++", TOOL_GCC },   { "clang", TOOL_GCC }, { "clang++", TOOL_GCC }, { "gfortran", TOOL_GCC },
	{ "cl", TOOL_CL },     { "link", TOOL_LINK },
};

const struct option *option_table(enum tool tool)
{
	return tools[tool].options;
}

const char *tool_name(enum tool tool)
{
	return tools[tool].name;
}

static const char *without_version(const char *program)
{
	const char *name = text_lower(path_name(program));
	size_t length = strlen(name) - (text_ends(name, ".exe") ? strlen(".exe") : 0);

	while (length && (isdigit((unsigned char)name[length - 1]) || strchr(".-", name[length - 1])))
		length--;
	return text_slice(name, length);
}

const char *tool_plain_name(const char *program)
{
	const char *name = without_version(program), *dash = strrchr(name, '-');

	for (size_t i = 0; i < COUNT(programs); i++) {
		/* llvm-link and the like are other tools altogether. */
		if (programs[i].tool == TOOL_LINK && dash && strcmp(name, "lld-link"))
			continue;
		if (!strcmp(dash ? dash + 1 : name, programs[i].name))
			return programs[i].name;
	}
	return NULL;
}

bool tool_from_program(const char *program, enum tool *tool)
{
	const char *name = tool_plain_name(program);

	for (size_t i = 0; name && i < COUNT(programs); i++)
		if (!strcmp(name, programs[i].name))
			*tool = programs[i].tool;
	return name != NULL;
}

/* Microsoft's tools take a dash for the slash, and their linker ignores letter case. */
static const char *after_name(enum tool tool, const char *word, const char *name)
{
	if (!name)
		return NULL;
	if (*name == '/' && *word == '-')
		name++, word++;
	for (; *name; name++, word++)
		if (*name != (tool == TOOL_LINK ? toupper((unsigned char)*word) : *word))
			return NULL;
	return word;
}

static bool accepts(const struct option *option, const char *rest)
{
	return rest && (!*rest || (option->traits & GLUED) || (*rest == '=' && (option->traits & EQUALS)));
}

const struct option *option_find(enum tool tool, const char *word, const char **value)
{
	const struct option *best = NULL;
	const char *best_rest = NULL;

	if (!*word) {
		*value = NULL;
		return NULL;
	}
	/* The longest name wins, so that -lineinfo is no library. */
	for (const struct option *option = option_table(tool); option->name; option++) {
		/* A long name starts with two dashes, so most rows can be passed over by one letter. */
		if (word[1] != '-' && word[1] != option->name[1] && (tool == TOOL_NVCC || tool == TOOL_GCC))
			continue;

		const char *rest = after_name(tool, word, option->long_name);

		if (!accepts(option, rest) || (*rest && *rest != '='))
			rest = after_name(tool, word, option->name);
		if (accepts(option, rest) && (!best || rest > best_rest)) {
			best = option;
			best_rest = rest;
		}
	}
	if (!best || (!*best_rest && (best->traits & (GLUED | SEPARATE)) != GLUED))
		*value = NULL;
	else
		*value = best_rest + (*best_rest == '=' && ((best->traits & EQUALS) || word[1] == '-'));
	return best;
}

struct words option_words(enum tool tool, enum opt id, const char *value)
{
	const struct option *option = option_table(tool);

	while (option->name && option->id != id)
		option++;
	if (!option->name || !value)
		return WORDS(option->name);
	if (option->traits & GLUED)
		return WORDS(text_format("%s%s", option->name, value));
	if (option->traits & SEPARATE)
		return WORDS(option->name, value);
	return WORDS(text_format("%s=%s", option->name, value));
}
