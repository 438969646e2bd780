/* The words of sh: quotes, variables and command substitution. */
#include "mex/shell.h"

#include <string.h>

#define QUOTED_LIMIT 60

struct word {
	struct buf text;
	bool started;
	struct words *fields; /* where an unquoted expansion is split to, or NULL */
};

static void read_piece(struct shell *shell, struct word *word);

static const char *located(const struct shell *shell, const char *message)
{
	return shell->file ? text_format("%s:%d: %s", shell->file, shell->line, message) : message;
}

bool shell_stop(struct shell *shell, const char *message)
{
	if (!shell->error)
		shell->error = message;
	shell->at = "";
	shell->active = false;
	return false;
}

bool shell_descend(struct shell *shell)
{
	return ++shell->depth <= MEX_DEPTH_LIMIT || shell_fail(shell, "nested more than %d deep", MEX_DEPTH_LIMIT);
}

void shell_advance(struct shell *shell)
{
	shell->line += *shell->at == '\n';
	shell->at += *shell->at != 0;
}

void shell_skip_blanks(struct shell *shell)
{
	for (shell->at += strspn(shell->at, " \t"); text_starts(shell->at, "\\\n"); shell->line++)
		shell->at += 2 + strspn(shell->at + 2, " \t");
	if (*shell->at == '#')
		shell->at += strcspn(shell->at, "\n");
}

bool shell_ends_word(char c)
{
	return strchr(" \t\n;&|<>()", c) != NULL;
}

static void end_field(struct word *word)
{
	if (word->started)
		words_add(word->fields, buf_finish(&word->text));
	word->started = false;
}

static void add_char(struct word *word, char c)
{
	buf_add_char(&word->text, c);
	word->started = true;
}

static void add_expansion(struct shell *shell, struct word *word, const char *value, bool quoted)
{
	size_t size = value && shell->active ? strlen(value) : 0;

	if (buf_size(&word->text) + size > MEX_VALUE_LIMIT || !mex_spend(shell->options, size))
		shell_fail(shell, "a value is limited to %d KiB, and all of them to %d MiB", MEX_VALUE_LIMIT >> 10,
			   MEX_WORK_LIMIT >> 20);
	for (size_t i = 0; i < size && !shell->error; i++) {
		if (!quoted && word->fields && strchr(" \t\n", value[i]))
			end_field(word);
		else
			add_char(word, value[i]);
	}
}

/* A value like this is an error only when something depends on it. */
static const char *needs_shell(const struct shell *shell, const char *text)
{
	return mex_unknown(located(
		shell, text_format("only a shell could work out '%.*s'; write its result there", QUOTED_LIMIT, text)));
}

static const char *substitute(struct shell *shell, const char *command)
{
	const struct mex_host *host = shell->options->host;
	struct shell inner = *shell;

	if (!shell->active)
		return "";
	inner.at = command;

	struct words argv = shell_descend(&inner) ? shell_read_words(&inner) : NO_WORDS;
	bool simple = argv.count && !inner.error && !*inner.at && mex_check_known(words_join(argv, ""), NULL);

	EACH(word, argv)
		*word = mex_unprotect(*word);

	const char *answer = simple && host ? host->ask(host, argv) : NULL;

	return answer ? answer : needs_shell(shell, command);
}

/* Reads up to the character that closes the one at hand, and returns what lies between. */
static const char *read_enclosed(struct shell *shell, char close)
{
	const char open = *shell->at, *start = ++shell->at;
	int line = shell->line;

	for (int level = 1; *shell->at; shell_advance(shell)) {
		if (*shell->at == '\\' && open != '\'')
			shell_advance(shell);
		else if (*shell->at == close && !--level)
			return text_slice(start, (size_t)(shell->at++ - start));
		else
			level += *shell->at == open;
	}
	shell->line = line;
	shell_fail(shell, "this %c is never closed", open);
	return "";
}

static const char *expand_text(struct shell *shell, const char *text)
{
	struct shell inner = *shell;
	struct word word = { 0 };

	inner.at = text;
	shell_descend(&inner);
	while (*inner.at)
		read_piece(&inner, &word);
	if (inner.error)
		shell_stop(shell, inner.error);
	return buf_finish(&word.text);
}

/* ${NAME}, and the forms with a default or an alternative. */
static const char *expand_braces(struct shell *shell, const char *inside)
{
	const char *name = text_slice(inside, text_name_length(inside)), *rest = inside + strlen(name);
	const char *value = mex_get(shell->options, name), *form = rest + (*rest == ':');
	bool is_set = value && (*value || *rest != ':');

	if (!shell->active || (*name && !*rest))
		return value;
	if (!*name || !*form || !strchr("-=+", *form) || (value && !mex_check_known(value, NULL)))
		return needs_shell(shell, inside);
	if (is_set != (*form == '+'))
		return value;
	value = expand_text(shell, form + 1);
	if (*form == '=')
		mex_assign(shell->options, name, value, shell->file, shell->line);
	return value;
}

static const char *read_expansion(struct shell *shell)
{
	if (*shell->at == '`')
		return substitute(shell, read_enclosed(shell, '`'));

	const char *name = ++shell->at;
	size_t length = text_name_length(name);

	if (*name == '(')
		return substitute(shell, read_enclosed(shell, ')'));
	if (*name == '{')
		return expand_braces(shell, read_enclosed(shell, '}'));
	if (!length && *name && strchr("0123456789@*#?$!-", *name))
		return needs_shell(shell, text_format("$%c", *shell->at++));
	shell->at += length;
	return length ? mex_get(shell->options, text_slice(name, length)) : "$";
}

static void read_character(struct shell *shell, struct word *word, bool quoted)
{
	if (*shell->at == '$' || *shell->at == '`') {
		add_expansion(shell, word, read_expansion(shell), quoted);
		return;
	}

	bool escapes = *shell->at == '\\' && shell->at[1] && (!quoted || strchr("\"\\$`\n", shell->at[1]));

	shell->at += escapes;
	if (!escapes || *shell->at != '\n')
		add_char(word, *shell->at);
	shell_advance(shell);
}

static void read_piece(struct shell *shell, struct word *word)
{
	int line = shell->line;

	if (*shell->at == '\'') {
		word->started = true;
		buf_add(&word->text, read_enclosed(shell, '\''));
		return;
	}
	if (*shell->at != '"') {
		read_character(shell, word, false);
		return;
	}
	word->started = true;
	for (shell->at++; *shell->at && *shell->at != '"';)
		read_character(shell, word, true);
	if (!*shell->at && !shell->error) {
		shell->line = line;
		shell_fail(shell, "this \" is never closed");
	}
	shell_advance(shell);
}

static void read_word(struct shell *shell, struct word *word)
{
	if (text_starts(shell->at, "~/")) {
		shell->at++;
		add_expansion(shell, word, mex_get(shell->options, "HOME"), true);
	}
	while (!shell_ends_word(*shell->at))
		read_piece(shell, word);
}

const char *shell_read_value(struct shell *shell)
{
	struct word word = { 0 };

	read_word(shell, &word);
	return buf_finish(&word.text);
}

struct words shell_read_words(struct shell *shell)
{
	struct words fields = { 0 };

	for (shell_skip_blanks(shell); !shell_ends_word(*shell->at); shell_skip_blanks(shell)) {
		size_t name = text_name_length(shell->at);
		/* What `export` assigns is not split. */
		bool assigns = name && shell->at[name] == '=' && fields.count && text_equal(fields.at[0], "export");
		struct word word = { .fields = assigns ? NULL : &fields };

		read_word(shell, &word);
		word.fields = &fields;
		end_field(&word);
		buf_finish(&word.text);
	}
	return fields;
}

bool mex_split_shell(struct mex_options *options, const char *text, struct mex_lines *lines, struct error *err)
{
	struct shell shell = { .options = options, .at = text, .active = true };

	while (*shell.at) {
		struct words words = shell_read_words(&shell);

		if (words.count)
			PUSH(lines, words);
		if (text_starts(shell.at, "&&"))
			shell.at++;
		else if (!strchr(";\n", *shell.at))
			shell_fail(&shell, "'%c' needs a shell; quote it, or put the command in a script", *shell.at);
		shell_advance(&shell);
	}
	return !shell.error || error_keep(err, shell.error);
}
