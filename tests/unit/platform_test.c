/* What os.h promises on every platform. The children are this program again, with a word that says what to do. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files/files.h"

#define PATIENCE_MS 60000

static struct os_job child(const char *task, struct words args)
{
	return (struct os_job){ .argv = words_concat(WORDS(os_self_path(), task), args), .capture = OS_CAPTURE_APART };
}

static struct os_result run(struct os_job job)
{
	struct os_result result;

	assert_true(os_run(&job, &result, NULL));
	return result;
}

static const char *hang(void)
{
	for (int64_t start = os_time(); os_time() < start + PATIENCE_MS / 1000;)
		os_list(".");
	return "late";
}

static const char *answer(void)
{
	return "answer";
}

static int be_child(const char *task, struct words args)
{
	struct bytes input = { "", 0 };

	if (text_equal(task, "hang"))
		hang();
	if (text_equal(task, "copy"))
		os_read_stdin(1 << 20, &input, NULL);
	if (text_equal(task, "variables"))
		EACH(name, args)
			*name = os_getenv_exact(*name) ? os_getenv_exact(*name) : "unset";
	fputs(words_join(args, "|"), stdout);
	fputs(input.at, stderr);
	return (int)args.count;
}

static void random_words_reach_a_child_unchanged(void **state)
{
	struct words pieces = WORDS("\\", "\\", "\"", " ", "\t", "a", "计数", "%PATH%", "&", "*", "(", "^", "'", "😀");
	struct words args = WORDS("");
	uint64_t seed = 1;

	(void)state;
	while (args.count < 200) {
		struct buf word = { 0 };

		for (size_t length = support_random(&seed, 8); length--;)
			buf_add(&word, pieces.at[support_random(&seed, pieces.count)]);
		words_add(&args, buf_finish(&word));
	}

	struct os_result result = run(child("echo", args));

	assert_string_equal(result.out.at, words_join(args, "|"));
	assert_int_equal(result.status, args.count);
}

static void a_child_gets_its_variables_and_input(void **state)
{
	struct os_job job = child("variables", WORDS("KEPT", "CHANGED", "GONE", "EMPTY"));

	(void)state;
	os_setenv("KEPT", "旧");
	os_setenv("CHANGED", "old");
	os_setenv("GONE", "old");
	job.env = WORDS("CHANGED=first", "GONE", "CHANGED=a=新", "EMPTY=");
	assert_string_equal(run(job).out.at, "旧|a=新|unset|");
	job = child("copy", WORDS("out"));
	job.input = bytes_of("a\r\nb\n\x1a!");
	assert_string_equal(run(job).err.at, job.input.at);
	assert_string_equal(run(job).out.at, "out");
}

static void a_child_that_hangs_can_be_ended(void **state)
{
	struct os_job job = child("hang", NO_WORDS);
	struct os_child *started = os_start(&job, NULL);
	struct os_result result;
	struct error err;

	(void)state;
	assert_null(os_wait(0, &result));
	os_stop(started);
	assert_ptr_equal(os_wait(PATIENCE_MS, &result), started);
	assert_int_not_equal(result.signal, 0);
	job.timeout_ms = 1;
	assert_false(os_run(&job, &result, &err));
	assert_contains(err.message, "gave no answer");
	assert_false(os_run(&(struct os_job){ .argv = WORDS(files_scratch("absent", NULL)) }, &result, &err));
	assert_int_equal(result.status, 127);
	assert_string_equal(os_call_isolated(answer, PATIENCE_MS), "answer");
}

static void long_chinese_paths_work(void **state)
{
	const char *top = files_scratch("顶", NULL), *folder = top;
	struct bytes contents;
	struct error err;

	(void)state;
	while (strlen(folder) < 800)
		folder = path_join(folder, "一个很长的文件夹 with a long name (2)");

	const char *file = path_join(folder, "文件.txt");

	assert_true(os_make_folder(folder, true, NULL) && os_is_trusted(top));
	assert_true(os_write(file, bytes_of("old"), OS_WRITE_DATA, NULL));
	assert_true(os_write(file, bytes_of("a\n"), OS_WRITE_DATA, NULL) && os_append(file, bytes_of("b\n")));
	assert_true(os_map(file, &contents));
	assert_memory_equal(contents.at, "a\nb\n", 4);
	assert_words(os_list(folder), "文件.txt");
	assert_true(files_are_same(os_real_path(file), file) && !files_are_same(file, folder));
	assert_false(os_read(file, 3, &contents, &err));
	assert_contains(err.message, "larger than the limit");
	os_remove(top);
	assert_false(files_exist(top));
}

int main(int argc, char **argv)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(random_words_reach_a_child_unchanged),
		cmocka_unit_test(a_child_gets_its_variables_and_input),
		cmocka_unit_test(a_child_that_hangs_can_be_ended),
		cmocka_unit_test(long_chinese_paths_work),
	};
	struct words words = os_start_up(argc, argv);

	if (words.count > 1)
		return be_child(words.at[1], words_after(words, 2));
	return cmocka_run_group_tests(tests, NULL, support_clean_up);
}
