/* Shared by the unit tests: a made-up machine, so that no test of a rewrite needs a toolkit or a GPU. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "rewrite/rewrite.h"

#define assert_words(words, expected) assert_string_equal(words_join(words, "|"), expected)
#define assert_contains(text, part) support_assert_contains(text, part, __FILE__, __LINE__)

void support_assert_contains(const char *text, const char *part, const char *file, int line);
/* Splits a command line as a shell would. */
struct words support_words(const char *line);
/* Writes a file in the scratch folder and returns its path. */
const char *support_file(const char *name, struct bytes contents);
/* The group teardown of every test program. */
int support_clean_up(void **state);

/* The installed rules, a toolkit of that release as the `toolkits` table records it, and GPUs such as "86 90". */
struct facts *support_facts(const char *release, const char *gpus);
/* The plan for "nvcc ..." or "g++ ...", after a failure with this log unless that is NULL. */
struct plan support_plan(struct facts *facts, const char *line, const char *log);
/* The main step's arguments, or "refused: ...". */
const char *support_rewrite(struct facts *facts, const char *line, const char *log);

/* A seeded generator for property tests: a number below `bound`. */
size_t support_random(uint64_t *seed, size_t bound);
