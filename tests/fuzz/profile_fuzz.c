/* A profile: the YAML reader, the checks of its rules and settings, and those rules at work. */
#include "fuzz.h"

static void check_saved_form(const struct node *root)
{
	struct words record = { 0 }, again = { 0 };

	node_save(root, &record);

	struct words rest = record;

	node_save(node_restore(root->file, &rest), &again);
	FUZZ_CHECK(!rest.count && words_equal(record, again));
}

void fuzz_one(struct bytes input)
{
	struct facts *facts = fuzz_facts();
	struct profile profile = { .documents = facts->profile->documents };
	struct error err = { 0 };
	const struct node *root = node_parse("/project/.nvwrap.yaml", input, &err);

	if (root)
		check_saved_form(root);
	if (!profile_add(&profile, root, &err) || !rewrite_check_rules(&profile, &err)) {
		FUZZ_CHECK(text_starts(err.message, "/project/.nvwrap.yaml:"));
		return;
	}
	facts->profile = &profile;

	struct words compile = WORDS("-arch=sm_30", "-Xcompiler", "-O2,-g", "-DA=1,B", "-Wall", "k.cu", "-lm");
	struct command commands[] = { command_of(TOOL_NVCC, facts->toolkit->nvcc, compile),
				      command_of(TOOL_GCC, "g++", WORDS("k.o", "-Wl,-z,now", "-lcudart")) };

	for (size_t i = 0; i < COUNT(commands); i++)
		fuzz_rewrite(facts, &commands[i]);
}
