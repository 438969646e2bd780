#include "support.h"

#include "args/quoting.h"
#include "files/files.h"

static struct command parse(enum tool tool, struct words words)
{
	struct command command;
	struct error err = { "" };

	if (!command_parse(&command, tool, tool_name(tool), words, &err))
		fail_msg("%s", err.message);
	return command;
}

static struct words values(enum tool tool, const char *line, enum opt id)
{
	struct command command = parse(tool, support_words(line));

	return command_values(&command, id);
}

static enum phase phase(enum tool tool, const char *line)
{
	struct command command = parse(tool, support_words(line));

	return command_phase(&command);
}

static void nvcc_takes_both_spellings(void **state)
{
	(void)state;
	assert_words(values(TOOL_NVCC, "-Ia -I b -I=c --include-path d --include-path=e,f", OPT_INCLUDE_DIR),
		     "a|b|c|d|e|f");
	assert_words(values(TOOL_NVCC, "-lineinfo -lm -ldir x -lib -ldl", OPT_LIBRARY), "m|dl");
	assert_words(values(TOOL_NVCC, "-I -I a.cu", OPT_INCLUDE_DIR), "-I");
}

static void nvcc_lists_split_at_bare_commas(void **state)
{
	(void)state;
	if (os_traits.windows)
		skip();
	assert_words(values(TOOL_NVCC, "-DA=1,B=2 '-DC=x\\,y' '-DD=\"p,q\"'", OPT_DEFINE), "A=1|B=2|C=x,y|D=\"p,q\"");
	assert_words(values(TOOL_NVCC, "-Xcompiler '-O0 -g ,-Wall'", OPT_HOST_FLAGS), "-O0|-g|-Wall");
}

static void gcc_look_alikes_do_not_swallow_the_next_word(void **state)
{
	(void)state;
	assert_words(values(TOOL_NVCC, "-Werror a.cu -O b.cu --param x=y -march=native c.cu", OPT_INPUT),
		     "a.cu|b.cu|c.cu");
	assert_words(values(TOOL_NVCC, "-Werror all-warnings -O 2 a.cu", OPT_INPUT), "a.cu");
}

static void phases(void **state)
{
	(void)state;
	assert_int_equal(phase(TOOL_NVCC, "--version"), PHASE_INFO);
	assert_int_equal(phase(TOOL_NVCC, "-dlink -cubin a.o"), PHASE_DEVICE_LINK);
	assert_int_equal(phase(TOOL_NVCC, "-MD -c a.cu"), PHASE_COMPILE);
	assert_int_equal(phase(TOOL_GCC, "-c -E a.c"), PHASE_PREPROCESS);
	assert_int_equal(phase(TOOL_GCC, "-MF c -o b a.o"), PHASE_LINK);
}

static void x_holds_for_all_of_nvccs_inputs_and_gccs_later_ones(void **state)
{
	struct command nvcc = parse(TOOL_NVCC, support_words("a.cpp -x cu"));
	struct command gcc = parse(TOOL_GCC, support_words("a.c -x c++ b.c -x none c.o"));
	struct inputs inputs = command_inputs(&gcc);

	(void)state;
	assert_true(command_has_language(&nvcc, LANGUAGE_CUDA));
	assert_int_equal(inputs.at[0].language, LANGUAGE_C);
	assert_int_equal(inputs.at[1].language, LANGUAGE_CXX);
	assert_int_equal(inputs.at[2].language, LANGUAGE_NONE);
}

static void option_files_are_opened_up_only_when_edited(void **state)
{
	const char *inner = support_file("inner", bytes_of("-arch=sm_35\r\n\"-Ia b\"\r\n"));
	const char *outer =
		support_file("outer", bytes_of(text_format("-optf %s", quoting_for_file(TOOL_NVCC, inner))));
	struct command command = parse(TOOL_NVCC, WORDS("-optf", outer, "a.cu"));

	(void)state;
	command_append(&command, WORDS("-c"));
	assert_words(command_argv(&command), text_format("nvcc|-optf|%s|a.cu|-c", outer));
	command_remove_all(&command, OPT_ARCH);
	assert_words(command_argv(&command), "nvcc|-Ia b|a.cu|-c");
}

static void variables_are_unset_once_their_words_are_on_the_line(void **state)
{
	(void)state;
	os_setenv("NVCC_PREPEND_FLAGS", "-DA");
	os_setenv("NVCC_APPEND_FLAGS", "-arch=sm_35 -G");

	struct command command = parse(TOOL_NVCC, WORDS("a.cu"));

	os_setenv("NVCC_PREPEND_FLAGS", NULL);
	os_setenv("NVCC_APPEND_FLAGS", NULL);
	assert_words(command_argv(&command), "nvcc|a.cu");
	assert_words(command_env(&command), "");
	command_remove_all(&command, OPT_ARCH);
	assert_words(command_argv(&command), "nvcc|-DA|a.cu|-G");
	assert_words(command_env(&command), "NVCC_PREPEND_FLAGS|NVCC_APPEND_FLAGS");
}

static void a_file_that_names_itself_is_refused(void **state)
{
	const char *path = files_scratch("loop", NULL), *word = text_format("@%s", path);
	struct command command;
	struct error err = { "" };

	(void)state;
	support_file("loop", bytes_of(quoting_for_file(TOOL_GCC, word)));
	assert_false(command_parse(&command, TOOL_GCC, "gcc", WORDS(word), &err));
	assert_contains(err.message, "does one name itself?");
}

static void long_lines_come_back_whole_from_response_files(void **state)
{
	static const char *const pieces[] = { "a", " ", "\"", "\\", "'", "中", "$" };
	uint64_t seed = 2;

	(void)state;
	for (enum tool tool = TOOL_NVCC; tool <= TOOL_LINK; tool++) {
		struct words words = { 0 }, argv;

		while (words.count < 300)
			words_add(&words, text_format("x%s%s%s", pieces[support_random(&seed, COUNT(pieces))],
						      pieces[support_random(&seed, COUNT(pieces))],
						      pieces[support_random(&seed, COUNT(pieces))]));

		struct command command = parse(tool, words);

		assert_true(command_argv_within(&command, 100, files_scratch(tool_name(tool), NULL), &argv, NULL));
		assert_true(argv.count < words.count || tool == TOOL_NVCC);
		command = parse(tool, words_after(argv, 1));
		assert_words(command_words(&command), words_join(words, "|"));
	}
}

static void compilers_are_known_by_any_name(void **state)
{
	(void)state;
	assert_string_equal(tool_plain_name("/usr/bin/x86_64-linux-gnu-g++-4.8"), "g++");
	assert_string_equal(tool_plain_name("clang++-14"), "clang++");
	assert_string_equal(tool_plain_name("NVCC.EXE"), "nvcc");
	assert_string_equal(tool_plain_name("lld-link"), "link");
	assert_null(tool_plain_name("llvm-link"));
	assert_null(tool_plain_name("gcc-ar"));
	assert_null(tool_plain_name("main.cc"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(nvcc_takes_both_spellings),
		cmocka_unit_test(nvcc_lists_split_at_bare_commas),
		cmocka_unit_test(gcc_look_alikes_do_not_swallow_the_next_word),
		cmocka_unit_test(phases),
		cmocka_unit_test(x_holds_for_all_of_nvccs_inputs_and_gccs_later_ones),
		cmocka_unit_test(option_files_are_opened_up_only_when_edited),
		cmocka_unit_test(variables_are_unset_once_their_words_are_on_the_line),
		cmocka_unit_test(a_file_that_names_itself_is_refused),
		cmocka_unit_test(long_lines_come_back_whole_from_response_files),
		cmocka_unit_test(compilers_are_known_by_any_name),
	};

	return cmocka_run_group_tests(tests, NULL, support_clean_up);
}
