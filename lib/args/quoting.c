#include "args/quoting.h"

#include <ctype.h>
#include <string.h>

#include "os/os.h"

#define BLANKS " \t\r\n\f\v"

enum backslash_rule {
	BACKSLASH_PLAIN,
	BACKSLASH_ESCAPES,
	BACKSLASH_SHELL,   /* escapes, but not inside single quotes, and only some characters inside double ones */
	BACKSLASH_WINDOWS, /* special only in a run that ends at a quote */
};

struct syntax {
	const char *separators;
	const char *quotes;
	enum backslash_rule backslash;
	bool keeps_quotes;
};

static const struct syntax windows_syntax = { BLANKS, "\"", BACKSLASH_WINDOWS, false };

/* Returns the last character that it used. */
static const char *read_backslash(const char *at, enum backslash_rule rule, char quote, struct buf *word)
{
	size_t run = strspn(at, "\\");

	if (rule == BACKSLASH_WINDOWS) {
		bool at_quote = at[run] == '"';

		buf_add_bytes(word, at, at_quote ? run / 2 : run);
		if (at_quote && run % 2)
			buf_add_char(word, at[run++]);
		return at + run - 1;
	}

	bool literal = rule == BACKSLASH_PLAIN || !at[1] ||
		       (rule == BACKSLASH_SHELL && (quote == '\'' || (quote && !strchr("\"\\$`", at[1]))));

	buf_add_char(word, at[!literal]);
	return at + !literal;
}

static struct words split(const char *text, struct syntax syntax)
{
	struct words words = { 0 };

	while (*(text += strspn(text, syntax.separators))) {
		struct buf word = { 0 };

		for (char quote = 0; *text && (quote || !strchr(syntax.separators, *text)); text++) {
			bool is_quote = quote ? *text == quote : strchr(syntax.quotes, *text) != NULL;

			if (is_quote)
				quote = (char)(quote ? 0 : *text);
			if (*text == '\\')
				text = read_backslash(text, syntax.backslash, quote, &word);
			else if (!is_quote || syntax.keeps_quotes)
				buf_add_char(&word, *text);
		}
		words_add(&words, buf_finish(&word));
	}
	return words;
}

/* After unescaping an options file, nvcc drops every quote that does not still follow a backslash. */
static struct words split_nvcc_file(const char *text)
{
	enum backslash_rule backslash = os_traits.windows ? BACKSLASH_PLAIN : BACKSLASH_ESCAPES;
	struct words words = split(text, (struct syntax){ BLANKS, "\"", backslash, true });

	EACH(word, words) {
		struct buf kept = { 0 };

		for (const char *c = *word; *c; c++)
			if (*c != '"' || (c > *word && c[-1] == '\\'))
				buf_add_char(&kept, *c);
		*word = buf_finish(&kept);
	}
	return words;
}

struct words quoting_split_file(enum tool tool, const char *text)
{
	if (tool == TOOL_NVCC)
		return split_nvcc_file(text);
	return split(text,
		     tool == TOOL_GCC ? (struct syntax){ BLANKS, "\"'", BACKSLASH_ESCAPES, false } : windows_syntax);
}

struct words quoting_split_variable(enum tool tool, const char *text)
{
	return split(text, tool == TOOL_NVCC ? (struct syntax){ BLANKS, "\"", BACKSLASH_PLAIN, true } : windows_syntax);
}

struct words quoting_split_shell(const char *text)
{
	return split(text, (struct syntax){ BLANKS, "\"'", BACKSLASH_SHELL, false });
}

struct words quoting_split_list(const char *text, bool backslashes)
{
	return split(text, (struct syntax){ ",", "\"", backslashes ? BACKSLASH_ESCAPES : BACKSLASH_PLAIN, true });
}

static const char *escape(const char *word, const char *characters)
{
	struct buf escaped = { 0 };

	for (; *word; word++) {
		if (strchr(characters, *word))
			buf_add_char(&escaped, '\\');
		buf_add_char(&escaped, *word);
	}
	return buf_finish(&escaped);
}

const char *quoting_for_file(enum tool tool, const char *word)
{
	if (tool == TOOL_NVCC)
		return strchr(word, '"') || text_ends(word, "\\")
			       ? NULL
			       : text_format("\"%s\"", escape(word, os_traits.windows ? "" : "\\"));
	if (tool == TOOL_GCC)
		return *word ? escape(word, BLANKS "\"'\\") : "\"\"";
	return text_windows_quote(word);
}

const char *quoting_for_host_flags(const char *word)
{
	if (os_traits.windows)
		return strpbrk(word, " ,") ? text_format("\"%s\"", word) : word;
	return escape(text_shell_quote(word), "\\\",");
}

const char *quoting_for_linker_flags(const char *word)
{
	if (os_traits.windows)
		return quoting_for_host_flags(word);
	/* nvcc escapes the dollar and the apostrophe itself, and takes a backslash for an ordinary character. */
	return text_replace(escape(word, BLANKS "\\`;&|<>()*?[]{}#~!"), ",", "\",\"");
}

const char *quoting_for_define(const char *word)
{
	return escape(os_traits.windows ? word : escape(word, "\\$`"), "\\\",");
}

const char *quoting_for_path_list(const char *path)
{
	const char *escaped = escape(path, os_traits.windows ? "" : "`");

	return strchr(path, ',') ? text_format("\"%s\"", escaped) : escaped;
}
