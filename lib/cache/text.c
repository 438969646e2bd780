#include "cache/text.h"

#include <string.h>

#include "files/path.h"

#define BLANKS " \t"

struct words cache_text_prerequisites(const char *rule)
{
	const char *colon = strchr(rule, ':');
	struct words paths = { 0 };
	struct buf path = { 0 };

	for (const char *at = colon ? colon + 1 : ""; *at; at++) {
		bool escape = at[0] == '\\' && at[1] && strchr(BLANKS "#", at[1]);
		bool continues = at[0] == '\\' && (at[1] == '\n' || at[1] == '\r');

		if (escape || (at[0] == '$' && at[1] == '$'))
			buf_add_char(&path, *++at);
		else if (!continues && !strchr(BLANKS "\r\n", *at))
			buf_add_char(&path, *at);
		else if (buf_size(&path))
			words_add(&paths, buf_finish(&path));
	}
	if (buf_size(&path))
		words_add(&paths, buf_finish(&path));
	return paths;
}

/* Up to the last quote of a line that ends with one. */
static const char *ignored_folder(const char *line)
{
	const char *open = text_starts(line, "ignoring ") && text_ends(line, "\"") ? strchr(line, '"') : NULL;

	return open && open[1] ? text_slice(open + 1, strlen(open) - 2) : NULL;
}

/* gcc prints the command of its cc1 bare, and clang quotes the program. */
static const char *program_run(const char *line)
{
	if (text_match(" \"*\" -cc1 *", line) && line[2] != '"')
		return text_slice(line + 2, strcspn(line + 2, "\""));

	const char *flags = line[0] == ' ' ? strstr(line, " -E ") : NULL;

	return flags && flags > line + 1 ? text_slice(line + 1, (size_t)(flags - line) - 1) : NULL;
}

struct preprocessor_report cache_text_report(const char *messages)
{
	struct preprocessor_report report = { 0 };
	struct words lines = text_lines(messages);
	bool listing = false;

	EACH(line, lines) {
		const char *folder = listing && **line == ' ' ? *line + 1 : ignored_folder(*line);
		const char *program = listing ? NULL : program_run(*line);

		if (folder)
			words_add_once(&report.folders, folder);
		else if (program)
			words_add_once(&report.programs, program);
		else
			listing = text_ends(*line, "search starts here:");
	}
	return report;
}

static const char *skip_blanks(const char *at)
{
	for (;;) {
		at += strspn(at, BLANKS "\f\v");

		const char *end = text_starts(at, "/*") ? strstr(at, "*/") : NULL;

		if (!end)
			return at;
		at = end + 2;
	}
}

/* The text between <> or "" that starts here, or NULL. */
static const char *delimited(const char *at)
{
	const char *end = *at == '<' || *at == '"' ? strchr(at + 1, *at == '<' ? '>' : '"') : NULL;

	return end && end > at + 1 ? text_slice(at + 1, (size_t)(end - at) - 1) : NULL;
}

/* A macro's strings also name data and output files, which come and go without changing the compile. */
static bool is_like_header(const char *name, char opening, bool in_macro)
{
	const char *suffix = text_lower(path_suffix(name));

	if (name[strcspn(name, BLANKS "%,;|&=()")])
		return false;
	return opening == '<' || !in_macro || words_match(WORDS(".h*", ".cuh", ".in?", ".?pp", ".tcc", ".def"), suffix);
}

static void add_tested(struct words *tested, const char *line, bool in_macro)
{
	for (const char *at = line; (at = strpbrk(at, "<\"")); at++) {
		const char *name = *at == '<' && text_is_name_char(at[-1]) ? NULL : delimited(at);

		if (name && is_like_header(name, *at, in_macro))
			words_add(tested, name);
		if (name && *at == '"')
			at += strlen(name) + 1;
	}
}

static void read_directive(struct header_names *names, const char *directive)
{
	const char *rest = directive + text_name_length(directive);

	if (text_starts(directive, "if") || text_starts(directive, "elif") || text_starts(directive, "define"))
		add_tested(&names->tested, rest, *directive == 'd');
	if (!text_starts(directive, "include") && !text_starts(directive, "import"))
		return;
	rest = skip_blanks(rest);

	const char *name = delimited(rest);

	if (name)
		words_add(*rest == '<' ? &names->angled : &names->quoted, name);
	else
		names->computed = true;
}

/* A line, with those that a backslash joins to it. */
static const char *logical_line(const char *start, const char **end)
{
	const char *at = start + strcspn(start, "\n");

	while (*at && at > start && (at[-1] == '\\' || (at[-1] == '\r' && at - 1 > start && at[-2] == '\\')))
		at += 1 + strcspn(at + 1, "\n");
	*end = at;
	return text_replace(text_replace(text_slice(start, (size_t)(at - start)), "\\\r\n", ""), "\\\n", "");
}

/* Comments are not told from code: a name too many does no harm. */
struct header_names cache_text_header_names(const char *source)
{
	struct header_names names = { 0 };

	for (const char *at = source; (at = strchr(at, '#'));) {
		const char *before = at;

		while (before > source && strchr(BLANKS "\f\v", before[-1]))
			before--;
		if (before == source || strchr("\r\n/", before[-1]))
			read_directive(&names, skip_blanks(logical_line(at + 1, &at)));
		else
			at++;
	}
	return names;
}
