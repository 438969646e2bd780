/* Checks the parser against the installed nvcc. */
#include "support.h"

#include <string.h>

#include "args/quoting.h"
#include "files/files.h"

static const char *installed_nvcc(void)
{
	const char *nvcc = os_traits.windows ? NULL : files_find_program("nvcc");

	if (!nvcc)
		skip();
	return nvcc;
}

static void the_table_has_every_option_in_the_help(void **state)
{
	struct words lines = text_lines(probe_output(WORDS(installed_nvcc(), "--help")));
	size_t checked = 0;

	(void)state;
	EACH(line, lines) {
		struct words words = text_split(text_starts(*line, "--") ? *line : "", " ()");
		const char *value = NULL;

		if (words.count < 2)
			continue;

		const struct option *option = option_find(TOOL_NVCC, words.at[0], &value);
		const char *short_name = words.at[words.count - 1];

		if (!option || value ||
		    (option != option_find(TOOL_NVCC, short_name, &value) && strcmp(short_name, "-m64"))) {
			fail_msg("not in the table: %s", *line);
			continue;
		}
		/* The help forgets -MF's value. */
		if (((option->traits & SEPARATE) != 0) != (words.count > 2) && option->id != OPT_DEPFILE_NAME)
			fail_msg("wrong about the value: %s", *line);
		if (((option->traits & COMMA_LIST) != 0) != (strstr(*line, ",...") != NULL))
			fail_msg("wrong about the list: %s", *line);
		checked++;
	}
	assert_true(checked > 100);
}

/* Without what differs anyway: the echo of nvcc's variables, and its process id in temporary names. */
static const char *plan_of(struct words argv, struct words env)
{
	struct os_job job = { .argv = words_concat(argv, WORDS("--dryrun")), .env = env, .capture = OS_CAPTURE_MERGED };
	struct os_result result;

	assert_true(os_run(&job, &result, NULL));
	if (result.status)
		fail_msg("%s\n%s", text_shell_line(argv), result.out.at);

	const char *plan = strstr(result.out.at, "#$ _HERE_"), *id = strstr(result.out.at, "tmpxft_");

	return id ? text_replace(plan, text_slice(id, strlen("tmpxft_12345678")), "tmp") : plan;
}

static struct words random_options(uint64_t *seed, bool in_file)
{
	static const char *const options[] = { "-O2",
					       "-g",
					       "-G",
					       "-lineinfo",
					       "-Ia,b",
					       "-I c",
					       "--include-path=d",
					       "-DA=1,B=2",
					       "--define-macro C",
					       "-UX",
					       "-std c++17",
					       "-Xcompiler -Wall,-Wextra",
					       "-Xptxas=-v",
					       "-Xlinker -z,now",
					       "-lm",
					       "-L lib",
					       "-isystem sys",
					       "--use_fast_math",
					       "-gencode arch=compute_80,code=sm_80",
					       "--generate-code=arch=compute_86,code=[sm_86,compute_86]",
					       "-maxrregcount 32",
					       "-rdc=true",
					       "--default-stream per-thread",
					       "-m64",
					       "-Werror all-warnings",
					       "-include p.h" };
	static const char *const quoted[] = { "-Xcompiler \"-O1 -fPIC\"", "-DS=\\\\\\\"text\\\\\\\"", "\"-Itwo words\"",
					      "-DL=1\\\\,2", "-DP=a\\ b" };
	struct words words = { 0 };

	for (size_t count = support_random(seed, 5); count; count--)
		words_extend(&words, text_split(options[support_random(seed, COUNT(options))], " "));
	if (in_file)
		words_add(&words, quoted[support_random(seed, COUNT(quoted))]);
	return words;
}

static void assert_same_words(const char *ours, const char *stock)
{
	struct words got = text_split(ours, " "), want = text_split(stock, " ");

	for (size_t i = 0; i < got.count && i < want.count; i++)
		assert_string_equal(got.at[i], want.at[i]);
	assert_int_equal(got.count, want.count);
}

static void parse_then_print_leaves_the_plan_the_same(void **state)
{
	const char *nvcc = installed_nvcc();
	uint64_t seed = 3;

	(void)state;
	for (int round = 0; round < 40; round++) {
		const char *inner = support_file("inner", bytes_of(words_join(random_options(&seed, true), "\r\n")));
		const char *outer = support_file(
			"outer", bytes_of(text_format("%s --options-file=%s",
						      words_join(random_options(&seed, true), " "), inner)));
		struct words words =
			words_concat(random_options(&seed, false), WORDS("-optf", outer, "-DQ=\"a, b\"", "a.cu"));
		struct command command;

		os_setenv("NVCC_PREPEND_FLAGS", words_join(random_options(&seed, false), " "));
		os_setenv("NVCC_APPEND_FLAGS", words_join(random_options(&seed, false), "  "));
		assert_true(command_parse(&command, TOOL_NVCC, nvcc, words, NULL));
		command.flattened = true;
		assert_same_words(plan_of(command_argv(&command), command_env(&command)),
				  plan_of(words_concat(WORDS(nvcc), words), NO_WORDS));
	}
	os_setenv("NVCC_PREPEND_FLAGS", NULL);
	os_setenv("NVCC_APPEND_FLAGS", NULL);
}

/* nvcc runs its host compiler through a shell; this one only writes down what it was given. */
static void quoted_words_reach_the_host_compiler_unchanged(void **state)
{
	const char *nvcc = installed_nvcc(), *seen = files_scratch("seen", NULL);
	const char *spy =
		support_file("spy/g++", bytes_of(text_format("#!/bin/sh\ncase $* in *start-group*) printf '%%s\\n' "
							     "\"$@\" > %s ;; *) exec g++ \"$@\" ;; esac\n",
							     seen)));
	struct words awkward =
		WORDS("-DA=$HOME", "-DB=a b", "-DC=a,b", "-DD=`id`", "-DE='q'", "-DF=a\\b", "-DG=(x);y&z*", "-DH=中");
	struct words linker = { 0 };

	(void)state;
	EACH(word, awkward)
		words_add(&linker, text_replace(*word, "-D", "--flag="));
	words_add(&awkward, "-DI=\"q\"");
	probe_output(
		words_concat(WORDS(nvcc, "-ccbin", spy, "-nodlink", "a.o"),
			     words_concat(tool_host_flags(TOOL_NVCC, awkward), tool_linker_flags(TOOL_NVCC, linker))));

	const char *arguments = files_read_text(seen, 1 << 16, NULL);

	words_extend(&awkward, linker);
	EACH(word, awkward)
		assert_contains(arguments, text_format("%s\n", *word));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_table_has_every_option_in_the_help),
		cmocka_unit_test(parse_then_print_leaves_the_plan_the_same),
		cmocka_unit_test(quoted_words_reach_the_host_compiler_unchanged),
	};

	return cmocka_run_group_tests(tests, NULL, support_clean_up);
}
