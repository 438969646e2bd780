/*
 * What the fuzz targets share. An input is a main part and then any number of files, each after a line "@@ PATH".
 * Seeds are therefore plain text that a person can read and write.
 */
#pragma once

#include "rewrite/rewrite.h"
#include "sandbox.h"

/* Each target defines this. The files are in place, and `input` is NUL-terminated. */
void fuzz_one(struct bytes input);

#define FUZZ_CHECK(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

/* A file's text, or "". */
const char *fuzz_file(const char *path);
/* A made-up machine with the installed rules. The file "machine" may give a CUDA release and GPUs: "12.4 61 86". */
struct facts *fuzz_facts(void);
/* Rewrites a command. The file "log" makes that a retry after those messages, and "purpose" holds that enum. */
void fuzz_rewrite(struct facts *facts, const struct command *command);
