#include "support.h"

#include "os/os.h"

#define OLD_DIALECT "thrust/config.h:7:2: error: #error Thrust requires at least C++17.\n"

static const struct {
	const char *line, *log, *expected;
} reports[] = {
	{ "nvcc -c a.cu -Wall -fPIC -pthread", NULL, "-c a.cu -Xcompiler -Wall -Xcompiler -fPIC -Xcompiler -pthread" },
	{ "nvcc -c a.cu -O2 -Os", NULL, "-c a.cu -Xcompiler -Os" },
	{ "nvcc -c a.cu -Os -O2", NULL, "-c a.cu -O2" },
	{ "nvcc -c a.cu --param x=1 -oa.o -isystem/s", NULL, "-c a.cu -Xcompiler --param,x=1 -o a.o -isystem /s" },
	{ "nvcc -c a.cu -std=gnu++1y", NULL, "-c a.cu -std=c++14 -Xcompiler -std=gnu++1y" },
	{ "nvcc -c a.c -std=c99", NULL, "-c a.c -Xcompiler -std=c99" },
	{ "nvcc -c a.cu -std=c99", NULL, "-c a.cu" },
	{ "nvcc -c a.cu -forward-unknown-to-host-compiler -fPIC -Ofast", NULL,
	  "-c a.cu -forward-unknown-to-host-compiler -fPIC -Xcompiler -Ofast" },
	{ "nvcc -c a.cu --some-future-option -qversion", NULL, "-c a.cu --some-future-option -qversion" },
	{ "nvcc -c a.cu -pedantic -flto -DA,B=2", NULL, "-c a.cu -DA,B=2" },
	{ "nvcc -c a.cu ''", NULL, "-c a.cu" },
	{ "nvcc -c a.cu --machine 32 -Xcompiler -m32,-g", NULL, "-c a.cu -Xcompiler -g" },
	{ "nvcc -c a.cu -Xptxas '-v -abi=no -O2' --host-compilation=C++", NULL, "-c a.cu -Xptxas -v,-O2" },
	{ "nvcc -c a.cu -std=c++11 -Xcompiler -std=c++11,-g", OLD_DIALECT, "-c a.cu -Xcompiler -g -std=c++17" },
	{ "nvcc -c a.cu -std=c++20", OLD_DIALECT, "-c a.cu -std=c++20" },
	{ "g++ -c a.cpp -std=gnu++14", OLD_DIALECT, "-c a.cpp -std=gnu++17" },
	{ "nvcc -c a.cpp", "a.cpp:4:9: 错误：‘threadIdx’在此作用域中尚未声明\n", "-c a.cpp -x cu" },
	{ "nvcc -c a.cpp b.c", "a.cpp:4:9: error: 'threadIdx' was not declared\n", "-c a.cpp b.c" },
};

static void each_report_gets_its_command(void **state)
{
	(void)state;
	if (os_traits.windows)
		skip();
	for (size_t i = 0; i < COUNT(reports); i++)
		assert_string_equal(support_rewrite(support_facts("13.0", ""), reports[i].line, reports[i].log),
				    reports[i].expected);
}

static void an_old_toolkit_keeps_its_own_options(void **state)
{
	(void)state;
	assert_string_equal(support_rewrite(support_facts("6.5", ""), "nvcc -c a.cu -m32 -Xptxas -abi=no", NULL),
			    "-c a.cu -m32 -Xptxas -abi=no");
}

static const char *with_rule(const char *rule, const char *line)
{
	struct facts *facts = support_facts("13.0", "86");
	const char *yaml = text_format("rules: [{id: mine, why: test, %s}]", rule);

	assert_true(profile_add((struct profile *)facts->profile, node_parse("mine.yaml", bytes_of(yaml), NULL), NULL));
	return support_rewrite(facts, line, NULL);
}

static void users_rules_edit_by_meaning_not_spelling(void **state)
{
	(void)state;
	assert_string_equal(with_rule("remove: ['-DOLD*']", "nvcc -E a.cu --define-macro KEEP,OLD_API"),
			    "-E a.cu -D KEEP");
	assert_string_equal(with_rule("replace: {-lold: [-la, -lb]}", "g++ -c a.cpp -l old"), "-c a.cpp -la -lb");
	assert_string_equal(with_rule("add: -G, when: {gpu: '>=8.0', language: cuda}", "nvcc -E a.cu"), "-E a.cu -G");
	assert_string_equal(with_rule("add: -G, when: {gpu: '>=9.0'}", "nvcc -E a.cu"), "-E a.cu");
	assert_string_equal(with_rule("add: -O3, when: {lacks: '-O*'}", "g++ -c a.cpp -O1"), "-c a.cpp -O1");
	assert_string_equal(with_rule("add_host: -Wall", "nvcc -E a.cu"), "-E a.cu -Xcompiler -Wall");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_report_gets_its_command),
		cmocka_unit_test(an_old_toolkit_keeps_its_own_options),
		cmocka_unit_test(users_rules_edit_by_meaning_not_spelling),
	};

	return cmocka_run_group_tests(tests, NULL, support_clean_up);
}
