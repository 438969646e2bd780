/* The reader of sh syntax, shared by shell.c (commands) and shell_word.c (words). */
#pragma once

#include "mex/options.h"

struct shell {
	struct mex_options *options;
	const char *file; /* NULL for text that is not from a file */
	const char *at;
	int line;
	int depth;
	bool active;      /* false in a branch that is not taken, which is read and has no effect */
	const char *said; /* by the last echo */
	const char *error;
};

/* Always false. The first error is kept, and reading stops. */
#define shell_fail(shell, ...) shell_stop(shell, text_format(__VA_ARGS__))
bool shell_stop(struct shell *shell, const char *message);
/* Goes one level deeper, or fails at the limit. The caller takes `depth` down again. */
bool shell_descend(struct shell *shell);
void shell_advance(struct shell *shell);
/* Skips blanks and a comment, but not the end of the line. */
void shell_skip_blanks(struct shell *shell);
bool shell_ends_word(char c);
/* Reads one word as an assignment would: expanded, and not split. */
const char *shell_read_value(struct shell *shell);
/* Reads words up to an operator or the end of the line. */
struct words shell_read_words(struct shell *shell);
