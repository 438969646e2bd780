#include "support.h"

#include <string.h>

static const char *error_of(struct bytes yaml)
{
	struct profile profile = { 0 };
	struct error err = { "no error" };

	profile_add(&profile, node_parse("p.yaml", yaml, &err), &err);
	return err.message;
}

static void mistakes_get_file_line_and_cause(void **state)
{
	static const char *const mistakes[][2] = {
		{ "quiet: true\ngpus: 8.6\n", "p.yaml:2: unknown key 'gpus'; did you mean 'gpu'?" },
		{ "rules:\n  - id: a\n    why: b\n    remov: [-x]\n",
		  "p.yaml:4: unknown key 'remov'; did you mean 'remove'?" },
		{ "rules:\n  - {id: a, why: b, add: x,\n     when: {tookit: 1}}\n",
		  "p.yaml:3: unknown key 'tookit'; did you mean 'toolkit'?" },
		{ "rules: [{id: a, why: b, add: x, when: {step: linking}}]",
		  "p.yaml:1: 'linking' is no step; did you mean 'link'?" },
		{ "rules: [{id: a, why: b, add: x, when: {toolkit: new}}]", "p.yaml:1: 'new' is no version range" },
		{ "rules: [{id: a, add: x}]", "p.yaml:1: the rule 'a' needs a 'why'" },
		{ "rules: [{id: a, why: b}]", "p.yaml:1: the rule 'a' does nothing" },
		{ "rules: [{id: a, why: b, add: x}, {id: a, why: b, add: x}]", "p.yaml:1: the id 'a' is used twice" },
		{ "\ngpu: rtx3090\n", "p.yaml:2: gpu is 'rtx3090'; expected compute capabilities" },
		{ "gpu: 8.6\ngpu: 9.0\n", "p.yaml:2: the key 'gpu' is given twice" },
		{ "jobs: [1, 2]", "p.yaml:1: jobs takes one value" },
		{ "gpu 8.6", "p.yaml:1: expected `key: value` pairs" },
		{ "gpu: 8.6\n\tquiet: true\n", "p.yaml:2: " },
		{ "gpu: 8.6\n# \xd6\xd0\xce\xc4\n", "p.yaml:2: invalid trailing UTF-8 octet; save the file as UTF-8" },
		{ "mex: [[[[[[[[[[[[[[[[[[[[", "p.yaml:1: nested more than 16 deep" },
		{ "mex: &a [*a]", "p.yaml:1: no anchor 'a'" },
	};

	(void)state;
	for (size_t i = 0; i < COUNT(mistakes); i++)
		assert_contains(error_of(bytes_of(mistakes[i][0])), mistakes[i][1]);
}

static void aliases_cannot_blow_up(void **state)
{
	struct buf yaml = { 0 };

	(void)state;
	buf_add(&yaml, "mex:\n- &a0 [x, x]\n");
	for (int i = 1; i < 40; i++)
		buf_add(&yaml, text_format("- &a%d [*a%d, *a%d]\n", i, i - 1, i - 1));
	assert_contains(error_of(buf_finish_bytes(&yaml)), "more than 100000 values");
}

static struct bytes as_utf16(const char *text)
{
	struct buf wide = { 0 };

	buf_add(&wide, "\xff\xfe");
	for (; *text; text++)
		buf_add_bytes(&wide, (char[]){ *text, 0 }, 2);
	return buf_finish_bytes(&wide);
}

static void files_mean_the_same_however_they_are_saved(void **state)
{
	const char *crlf = "gpu: [SM_86, '9.0']\r\nquiet: Yes\r\ndisable: a, b\r\n";
	const struct bytes saved[] = { bytes_of(crlf), bytes_of(text_format("\xef\xbb\xbf%s", crlf)), as_utf16(crlf) };

	(void)state;
	for (size_t i = 0; i < COUNT(saved); i++) {
		struct profile profile = { 0 };

		assert_true(profile_add(&profile, node_parse("p.yaml", saved[i], NULL), NULL));
		assert_words(profile.settings.gpu, "86|90");
		assert_words(profile.settings.disable, "a|b");
		assert_true(profile.settings.quiet);
	}
}

static void a_later_rule_takes_the_place_of_one_with_its_id(void **state)
{
	struct profile profile = { 0 };

	(void)state;
	assert_true(profile_add(
		&profile,
		node_parse("1", bytes_of("rules: [{id: a, why: old, add: x}, {id: b, why: b, add: x}]"), NULL), NULL));
	assert_true(profile_add(&profile, node_parse("2", bytes_of("rules: [{id: a, why: new, add: x}]"), NULL), NULL));
	assert_int_equal(profile.rules.count, 2);
	assert_string_equal(rule_why(profile_rule(&profile, "a")), "new");
}

static void a_tree_survives_the_facts_cache(void **state)
{
	struct words record = { 0 };

	(void)state;
	node_save(node_parse("p", bytes_of("a b: [1, {c: ''}]\n9: &x [y]\nd: *x\n"), NULL), &record);

	const struct node *root = node_restore("p", &record);

	assert_int_equal(record.count, 0);
	assert_words(node_list(root, "a b"), "1|");
	assert_words(node_list(root, "d"), "y");
	assert_int_equal(node_get(root, "9")->line, 2);
}

static void the_installed_rules_name_only_what_exists(void **state)
{
	const struct profile *profile = support_facts("13.0", "")->profile;
	struct error err = { "" };
	size_t rules = 0;

	(void)state;
	rewrite_check_rules(profile, &err);
	assert_string_equal(err.message, "");
	EACH(document, profile->documents)
		EACH_CHILD(rule, node_get(*document, "rules")) {
			struct words leaders = node_list(rule, "after");

			EACH(leader, leaders)
				assert_non_null(profile_rule(profile, *leader));
			rules++;
		}
	/* Fewer would mean that two files use one id. */
	assert_int_equal(profile->rules.count, rules);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(mistakes_get_file_line_and_cause),
		cmocka_unit_test(aliases_cannot_blow_up),
		cmocka_unit_test(files_mean_the_same_however_they_are_saved),
		cmocka_unit_test(a_later_rule_takes_the_place_of_one_with_its_id),
		cmocka_unit_test(a_tree_survives_the_facts_cache),
		cmocka_unit_test(the_installed_rules_name_only_what_exists),
	};

	return cmocka_run_group_tests(tests, NULL, support_clean_up);
}
