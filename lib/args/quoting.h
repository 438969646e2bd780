/* How each tool splits and unescapes text, and how to get a word through that unchanged. */
#pragma once

#include "args/option.h"

/* The words of a response file (`-optf`, `@file`). */
struct words quoting_split_file(enum tool tool, const char *text);
/* The words of NVCC_PREPEND_FLAGS and its kin. */
struct words quoting_split_variable(enum tool tool, const char *text);
/* The words that a POSIX shell makes of text, expanding nothing. */
struct words quoting_split_shell(const char *text);
/* The items of one of nvcc's comma lists. Quotes stay, as nvcc leaves them. */
struct words quoting_split_list(const char *text, bool backslashes);

/* A word as a response file must hold it, or NULL if it can hold no such word. */
const char *quoting_for_file(enum tool tool, const char *word);
/* nvcc pastes these values into a shell command. Each function makes a word arrive as it is. */
const char *quoting_for_host_flags(const char *word);
const char *quoting_for_linker_flags(const char *word);
const char *quoting_for_define(const char *word);
const char *quoting_for_path_list(const char *path);
