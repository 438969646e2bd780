/* Words to arguments, and edits to them. */
#include "args/command.h"

#include <string.h>

#include "args/quoting.h"
#include "files/files.h"

struct parser {
	struct command *command;
	bool reads_files;
	unsigned files_read;
	size_t bytes_read;
	struct error *err;
};

static const struct {
	enum tool tool;
	const char *before, *after;
} variables[] = {
	{ TOOL_NVCC, "NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS" },
	{ TOOL_CL, "CL", "_CL_" },
	{ TOOL_LINK, "LINK", "_LINK_" },
};

static bool is_warning_kind(const char *list)
{
	struct words kinds = text_split(list, ",");
	struct words known = WORDS("all-warnings", "cross-execution-space-call", "reorder", "deprecated-declarations",
				   "default-stream-launch", "missing-launch-bounds", "ext-lambda-captures-this");

	return kinds.count && words_have(known, kinds.at[0]);
}

/* gcc's -Os, -march, -Werror and the like begin as options of nvcc's do, with values that nvcc refuses. */
static bool nvcc_takes(const struct option *option, const char *value, bool glued)
{
	switch (option->id) {
	case OPT_OPTIMIZE:
	case OPT_MACHINE:
		return value && text_is_number(value);
	case OPT_THREADS:
		return !glued || text_is_number(value);
	case OPT_WERROR:
		return is_warning_kind(value);
	default:
		return true;
	}
}

static bool read_option(enum tool tool, struct words words, struct arg *arg)
{
	const char *value;
	const struct option *option = option_find(tool, words.at[0], &value);
	bool separate = option && !value && (option->traits & SEPARATE) && words.count > 1;

	if (separate)
		value = words.at[1];
	if (!option || (tool == TOOL_NVCC && !nvcc_takes(option, value, value && !separate)))
		return false;
	if (!value && (option->traits & SEPARATE))
		return false;
	arg->id = option->id;
	arg->option = option;
	arg->value = value;
	arg->typed.count = option->traits & REST_OF_LINE ? words.count : 1U + separate;
	return true;
}

/* Microsoft's tools, when run on Unix, take an absolute path for a file. */
static bool looks_like_option(enum tool tool, const char *word)
{
	if (word[0] == '/' && (tool == TOOL_CL || tool == TOOL_LINK))
		return os_traits.windows || !files_exist(word);
	return word[0] == '-' && word[1];
}

static struct arg read_arg(enum tool tool, struct words words)
{
	const char *word = words.at[0];
	struct arg arg = { .id = OPT_UNKNOWN, .typed = { words.at, 1, NULL } };

	if (word[0] == '@') {
		arg.id = OPT_OPTIONS_FILE;
		arg.value = word + 1;
		arg.borrowed = tool == TOOL_NVCC;
	} else if (!looks_like_option(tool, word)) {
		arg.id = OPT_INPUT;
		arg.value = word;
	} else if (!read_option(tool, words, &arg) && tool == TOOL_NVCC) {
		arg.borrowed = read_option(TOOL_GCC, words, &arg);
	}
	return arg;
}

/* At the end of a line or a file, such an option would take whatever a rewrite put after it. */
static bool lacks_value(enum tool tool, const struct arg *arg)
{
	const char *word = arg->typed.at[0], *value = NULL;
	const struct option *option = arg->id == OPT_UNKNOWN || arg->borrowed ? option_find(tool, word, &value) : NULL;

	if (arg->id == OPT_UNKNOWN && !option && tool == TOOL_NVCC)
		option = option_find(TOOL_GCC, word, &value);
	/* gcc's -O and -Werror need none. */
	return option && !value && (option->traits & SEPARATE) && (!arg->borrowed || nvcc_takes(option, "", false));
}

static bool parse_words(struct parser *parser, struct words words, bool nested);

static bool parse_file(struct parser *parser, const struct arg *arg, const char *path)
{
	struct os_file file;
	struct bytes contents;

	/* A pipe can be read only once, and the tool needs it. */
	if (!os_stat(path, &file) || !file.is_regular) {
		parser->command->unreadable = true;
		return true;
	}
	if (++parser->files_read > RESPONSE_FILES_LIMIT)
		return error_set(parser->err, "%s: more than %d response files in one command; does one name itself?",
				 path, RESPONSE_FILES_LIMIT);
	if ((parser->bytes_read += file.size) > RESPONSE_FILE_LIMIT)
		return error_set(parser->err, "%s: the response files of one command are limited to %d MiB", path,
				 RESPONSE_FILE_LIMIT >> 20);
	if (!os_read(path, RESPONSE_FILE_LIMIT, &contents, NULL)) {
		parser->command->unreadable = true;
		return true;
	}

	enum tool tool = parser->command->tool;
	const char *text = os_decode(contents);

	/* Only Microsoft's tools take a byte order mark, all read the local code page, and nvcc has no @file. */
	if (arg->borrowed || ((text == contents.at || tool == TOOL_NVCC || tool == TOOL_GCC) &&
			      !text_equal(os_encode_local(text), contents.at)))
		parser->command->flattened = true;
	if (arg->borrowed)
		tool = os_traits.windows ? TOOL_CL : TOOL_GCC;

	/* cl's /link reaches only to the end of its line. */
	struct words pieces = parser->command->tool == TOOL_CL ? text_lines(text) : WORDS(text);

	EACH(piece, pieces)
		if (!parse_words(parser, quoting_split_file(tool, *piece), true))
			return false;
	return true;
}

static bool parse_words(struct parser *parser, struct words words, bool nested)
{
	while (words.count) {
		struct arg arg = read_arg(parser->command->tool, words);
		struct words files = arg.id == OPT_OPTIONS_FILE && parser->reads_files ? arg_values(&arg) : NO_WORDS;

		if (arg.id == OPT_OPTIONS_FILE && !parser->reads_files)
			arg.id = OPT_UNKNOWN;
		parser->command->unreadable |=
			parser->reads_files && words.count == 1 && lacks_value(parser->command->tool, &arg);
		arg.nested = nested;
		PUSH(&parser->command->args, arg);
		EACH(file, files)
			if (!parse_file(parser, &arg, *file))
				return false;
		words = words_after(words, arg.typed.count);
	}
	return true;
}

static bool parse_variable(struct parser *parser, const char *name)
{
	const char *text = name ? os_getenv(name) : NULL;
	enum tool tool = parser->command->tool;

	/* Outside Windows, CL and LINK are ordinary variables of makefiles. */
	if (!text || (tool != TOOL_NVCC && !os_traits.windows))
		return true;
	PUSH(&parser->command->args, (struct arg){ .id = OPT_ENVIRONMENT, .value = name });
	return parse_words(parser, quoting_split_variable(tool, text), true);
}

bool command_parse(struct command *command, enum tool tool, const char *program, struct words words, struct error *err)
{
	struct parser parser = { .command = command, .reads_files = true, .err = err };
	const char *before = NULL, *after = NULL;

	*command = (struct command){ .tool = tool, .program = program };
	for (size_t i = 0; i < COUNT(variables); i++)
		if (variables[i].tool == tool) {
			before = variables[i].before;
			after = variables[i].after;
		}
	return parse_variable(&parser, before) && parse_words(&parser, words, false) && parse_variable(&parser, after);
}

struct command command_of(enum tool tool, const char *program, struct words words)
{
	struct command command = { .tool = tool, .program = program };

	parse_words(&(struct parser){ .command = &command }, words, false);
	return command;
}

struct command command_copy(const struct command *command)
{
	struct command copy = *command;

	copy.args.at = mem_copy(command->args.at, command->args.count * sizeof *command->args.at);
	copy.args.store = NULL;
	return copy;
}

struct command command_without(const struct command *command, enum opt id)
{
	struct command copy = command_copy(command);

	command_remove_all(&copy, id);
	command_settle(&copy);
	return copy;
}

void command_replace(struct command *command, struct arg *arg, struct words words)
{
	command->flattened |= arg->nested;
	arg->typed = words;
	arg->edited = true;
}

void command_remove_all(struct command *command, enum opt id)
{
	EACH(arg, command->args)
		if (arg->id == id)
			command_replace(command, arg, NO_WORDS);
}

/* cl takes one /link, after all its own arguments. */
static void gather_linker_flags(struct command *command)
{
	struct command before = *command;

	if (command->tool != TOOL_CL || !command_find(command, OPT_LINKER_FLAGS))
		return;
	memset(&command->args, 0, sizeof command->args);
	EACH(arg, before.args) {
		if (arg->id == OPT_LINKER_FLAGS)
			command->flattened |= arg->nested;
		else
			PUSH(&command->args, *arg);
	}
	parse_words(&(struct parser){ .command = command },
		    tool_linker_flags(TOOL_CL, command_values(&before, OPT_LINKER_FLAGS)), false);
}

bool command_settle(struct command *command)
{
	struct command before = *command;
	bool edited = false;

	EACH(arg, before.args)
		edited |= arg->edited;
	if (!edited)
		return false;
	memset(&command->args, 0, sizeof command->args);
	EACH(arg, before.args) {
		if (arg->edited)
			parse_words(&(struct parser){ .command = command }, arg->typed, arg->nested);
		else
			PUSH(&command->args, *arg);
	}
	gather_linker_flags(command);
	return true;
}

static bool has_variable(const struct command *command, bool first)
{
	EACH(arg, command->args)
		if (arg->id == OPT_ENVIRONMENT && (arg == command->args.at) == first)
			return true;
	return false;
}

void command_append(struct command *command, struct words words)
{
	/* What a variable appends would otherwise come after these words. */
	command->flattened |= words.count && has_variable(command, false);
	command_settle(command);
	parse_words(&(struct parser){ .command = command }, words, false);
	if (words.count)
		gather_linker_flags(command);
}

void command_prepend(struct command *command, struct words words)
{
	struct command front = command_of(command->tool, command->program, words);

	command->flattened |= words.count && has_variable(command, true);
	command_settle(command);
	EACH(arg, command->args)
		PUSH(&front.args, *arg);
	command->args = front.args;
	if (words.count)
		gather_linker_flags(command);
}
