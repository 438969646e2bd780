/* Reading nvcc's listing of steps, and the files that those steps write. */
#include "support.h"

#include "run/pipeline.h"
#include "run/preprocessed.h"

static bool parse(struct pipeline *pipeline, const char *steps)
{
	static struct command command;

	command = command_of(TOOL_NVCC, "nvcc", WORDS("-c", "a.cu"));
	*pipeline = (struct pipeline){ .command = &command, .folder = "/t" };
	return pipeline_parse(pipeline, text_format("nvcc warning : old\n#$ PATH=/bin:/usr/bin\n%s", steps), NULL);
}

static void stages_are_told_apart(void **state)
{
	struct pipeline pipeline;
	struct words found = { 0 };

	(void)state;
	assert_true(parse(&pipeline, "#$ true -E -x c++ -D \"A=\\\"b \\$c;\\\"\" \"a b.cu\" -o \"/t/a.ii\" \n"
				     "#$ -- Filter Dependencies -- > a b.d\n"
				     "#$ rm /t/a.fatbin\n"
				     "#$ true -c -x c++ \"/t/a.cudafe1.cpp\" -o \"a.o\"\n"
				     "#$ true -c -x c \"b.c\" -o \"b.o\"\n"));
	EACH(stage, pipeline.stages)
		words_add(&found, text_format("%d %s", stage->unit, stage->output));
	assert_words(found, "0 /t/a.ii|0 a b.d|0 /t/a.fatbin|0 a.o|1 b.o");
	assert_string_equal(stage_value(&pipeline.stages.at[0], "-D"), "A=\"b $c;\"");
	assert_string_equal(pipeline.stages.at[0].input, "a b.cu");
	assert_int_equal(pipeline.stages.at[1].kind, STAGE_DEPENDENCIES);
	assert_int_equal(pipeline.stages.at[3].kind, STAGE_HOST);
	assert_string_equal(pipeline.warnings, "nvcc warning : old\n");
}

static void anything_unfamiliar_fails_the_whole(void **state)
{
	static const char *const words[] = { "$A",  "\"$A\"", "`a`", "\"`a`\"", "a;b", "a|b", "a&", "> a",  "*.c",
					     "a?b", "[a]",    "~/a", "#a",      "(a)", "\"a", "'a", "a\nb", "{a,b}" };
	struct pipeline pipeline;

	(void)state;
	for (size_t i = 0; i < COUNT(words); i++)
		assert_false(parse(&pipeline, text_format("#$ true -c -x c %s \"a.c\" -o \"a.o\"\n", words[i])));
	assert_true(parse(&pipeline, "#$ true -c -x c '$A*' \\$B a~#b \"a.c\" -o \"a.o\"\n"));
	assert_false(parse(&pipeline, "#$ true --new-tool a.c\n"));
	assert_false(parse(&pipeline, "#$ -- New Internal Step --\n"));
	assert_false(parse(&pipeline, "#$ no-such-compiler -c -x c a.c -o a.o\n"));
	assert_false(parse(&pipeline, ""));
}

/* Each `|` ends a line. */
static const char *lost(const char *before, const char *after)
{
	struct view old = view_read(text_format("# 1 \"a.cu\"\n%s", text_replace(before, "|", "\n")), NO_WORDS);
	struct view new = view_read(text_format("# 1 \"a.cu\"\n%s", text_replace(after, "|", "\n")), NO_WORDS);
	const char *place = view_lost_code(&old, &new);

	return place ? place : "";
}

static void only_statements_with_no_other_branch_are_lost(void **state)
{
	(void)state;
	assert_string_equal(lost("void f() {||x();||}", "void f() {||||}"), "a.cu:3");
	assert_string_equal(
		lost("namespace n { void f()|{ g(\"}\");|x();|} }", "namespace n { void f()|{ g(\"}\");||} }"),
		"a.cu:3");
	assert_string_equal(lost("void f() {|x();|||}", "void f() {|||y();|}"), "");
	assert_string_equal(lost("void f() {|x();|z();||}", "void f() {||z();|y();|}"), "a.cu:2");
	assert_string_equal(lost("void f() {|#pragma unroll|}", "void f() {||}"), "");
	assert_string_equal(lost("int a;|void own() {|x();|}|int b;", "int a;||||int b;"), "");
	assert_string_equal(
		lost("struct __attribute__((aligned(8))) s {|int a;|};", "struct __attribute__((aligned(8))) s {||};"),
		"");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(stages_are_told_apart),
		cmocka_unit_test(anything_unfamiliar_fails_the_whole),
		cmocka_unit_test(only_statements_with_no_other_branch_are_lost),
	};

	return cmocka_run_group_tests(tests, NULL, support_clean_up);
}
