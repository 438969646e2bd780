/* Applies the rules, in the order of their actions. */
#include "rewrite/action.h"

#include <string.h>

#include "base/version.h"
#include "files/files.h"
#include "files/shield.h"

#define LIST_LIMIT 4

static void apply_keys(struct rewrite *rw)
{
	edit_apply(rw);
	compat_apply(rw);
}

/* For the rules that name no action. */
static const struct action key_actions[] = { { "", apply_keys, PURPOSE_SOURCE_PROBE }, { 0 } };

static const struct action *const stages[] = {
	program_actions,       msvc_tool_actions,     key_actions,           gcc_flag_actions,    nvcc_input_actions,
	source_actions,        struct_filler_actions, host_compiler_actions, target_actions,      local_gpu_actions,
	device_target_actions, lock_step_actions,     msvc_link_actions,     link_folder_actions, device_link_actions,
	link_library_actions,  link_common_actions,   msvc_runtime_actions,  msvc_step_actions,   msvc_path_actions,
	run_path_actions,      speed_actions,         cache_actions,
};

void rewrite_note(struct rewrite *rw, enum change_kind kind, const char *what)
{
	struct plan *plan = rw->plan;
	struct change *last = plan->changes.count ? &plan->changes.at[plan->changes.count - 1] : NULL;

	command_settle(rw->command);
	rw->phase = command_phase(rw->command);
	rw->scan = NULL;
	if (last && last->rule == rw->rule)
		last->what = text_format("%s; %s", last->what, what);
	else
		PUSH(&plan->changes, (struct change){ rw->rule, what, kind });
}

void rewrite_refuse(struct rewrite *rw, const char *message)
{
	rw->plan->refusal = text_format("%s [%s]", message, rw->rule->id);
}

const char *rewrite_scratch(struct rewrite *rw, const char *name)
{
	struct error err = { 0 };
	const char *path = files_scratch(shield_name(name), &err);

	if (!path)
		rewrite_refuse(rw, err.message);
	return path;
}

const struct toolkit *rewrite_nvcc_toolkit(struct rewrite *rw)
{
	return rw->command->tool == TOOL_NVCC && rw->phase != PHASE_INFO ? facts_toolkit(rw->facts) : NULL;
}

const char *rewrite_list(struct words words)
{
	size_t count = words.count;

	if (count <= LIST_LIMIT + 1)
		return words_join(words, ", ");
	words.count = LIST_LIMIT;
	return text_format("%s and %zu more", words_join(words, ", "), count - LIST_LIMIT);
}

static bool step_holds(const char *step, const struct command *command)
{
	enum phase phase = command_phase(command);

	if (text_equal(step, "compile"))
		return phase != PHASE_INFO && command_compiles(command);
	return phase == (text_equal(step, "link") ? PHASE_LINK : PHASE_DEVICE_LINK);
}

static bool language_holds(const char *name, const struct command *command)
{
	struct inputs inputs = command_inputs(command);

	EACH(input, inputs)
		if (text_equal(language_name(input->language), name))
			return true;
	return false;
}

static bool gpu_holds(const char *range, struct facts *facts)
{
	const struct gpus *gpus = facts_gpus(facts);

	EACH(card, gpus->cards)
		if (version_in_range(card->sm / 10 * 100 + card->sm % 10, range))
			return true;
	return false;
}

static bool value_holds(const char *key, const char *value, const struct command *command, struct facts *facts)
{
	if (text_equal(key, "tool"))
		return text_equal(value, tool_name(command->tool));
	if (text_equal(key, "os"))
		return text_equal(value, os_traits.name);
	if (text_equal(key, "machine"))
		return text_equal(value, os_architecture());
	if (text_equal(key, "step"))
		return step_holds(value, command);
	if (text_equal(key, "language"))
		return language_holds(value, command);
	if (text_equal(key, "gpu"))
		return gpu_holds(value, facts);
	if (text_equal(key, "toolkit"))
		return facts_toolkit(facts) && version_in_range(facts_toolkit(facts)->version, value);
	return edit_matches(command, WORDS(value));
}

bool rule_applies(const struct rule *rule, const struct command *command, struct facts *facts)
{
	/* Those that need no probing come first. */
	static const char *const keys[] = { "tool", "os",    "machine", "step", "language",
					    "has",  "lacks", "toolkit", "gpu" };
	const struct node *when = node_get(rule->node, "when");

	for (size_t i = 0; when && i < COUNT(keys); i++) {
		struct words values = node_list(when, keys[i]);
		bool any = false;

		EACH(value, values)
			any = any || value_holds(keys[i], *value, command, facts);
		if (values.count && any == text_equal(keys[i], "lacks"))
			return false;
	}
	return true;
}

static bool serves_purpose(const struct rewrite *rw, const struct action *action)
{
	if (rw->purpose <= PURPOSE_EXPLAIN)
		return true;
	/* What a probe's source or link fails on is the very answer that it asks for. */
	return rw->purpose <= action->widest && !node_get(rw->rule->node, "on_error");
}

static void apply_rule(struct rewrite *rw, const struct action *action, const struct rule *rule);

/* A rule with `after` completes another's repair, and adds no line of its own. */
static void apply_followers(struct rewrite *rw, const struct rule *leader)
{
	size_t first_change = rw->plan->changes.count;

	EACH(rule, rw->facts->profile->rules)
		if (!(*rule)->disabled && words_have(node_list((*rule)->node, "after"), leader->id))
			apply_rule(rw, key_actions, *rule);
	for (size_t i = first_change; i < rw->plan->changes.count; i++)
		rw->plan->changes.at[i].kind = CHANGE_SILENT;
}

static void apply_rule(struct rewrite *rw, const struct action *action, const struct rule *rule)
{
	const struct node *on_error = node_get(rule->node, "on_error");

	rw->rule = rule;
	rw->evidence = on_error ? symptoms_match(rw->symptoms, node_words(on_error)) : NULL;
	if ((on_error && !rw->evidence) || !serves_purpose(rw, action) ||
	    !rule_applies(rule, node_get(rule->node, "after") ? rw->typed : rw->command, rw->facts))
		return;
	action->apply(rw);
	if (action->apply != apply_keys && plan_has_change(rw->plan, rule))
		apply_keys(rw);
	if (plan_has_change(rw->plan, rule) && !node_get(rule->node, "after"))
		apply_followers(rw, rule);
}

static struct words action_names(void)
{
	struct words names = { 0 };

	for (size_t i = 0; i < COUNT(stages); i++)
		for (const struct action *action = stages[i]; action->name; action++)
			words_add(&names, action->name);
	return names;
}

static bool check_action(const struct rule *rule, struct words names, struct error *err)
{
	const struct node *action = node_get(rule->node, "action");

	return !action || words_have(names, action->text) ||
	       node_error(action, err, "unknown action '%s'; did you mean '%s'?", action->text,
			  text_nearest(action->text, names));
}

bool rewrite_check_rules(const struct profile *profile, struct error *err)
{
	struct words names = action_names();

	EACH(rule, profile->rules) {
		struct words pieces = node_list((*rule)->node, "compat");

		if (!check_action(*rule, names, err))
			return false;
		EACH(piece, pieces)
			if (!files_is_folder(compat_folder(*piece)))
				return node_error((*rule)->node, err, "no compat piece '%s'", *piece);
	}
	return true;
}

struct candidate {
	const char *action;
	const struct rule *rule;
};

bool rewrite_command(struct plan *plan, struct facts *facts, const struct rewrite_request *request, struct error *err)
{
	struct rewrite rw = { .plan = plan,
			      .command = &plan->main.command,
			      .typed = request->command,
			      .phase = command_phase(request->command),
			      .facts = facts,
			      .symptoms = request->symptoms,
			      .purpose = request->purpose,
			      .nvcc_by_path = request->nvcc_by_path,
			      .cache = request->cache ? request->cache : facts->profile->settings.cache };
	struct words names = action_names();
	VEC(struct candidate) candidates = { 0 };

	*plan = (struct plan){ .main.command = command_copy(request->command),
			       .execution.jobs = facts->profile->settings.jobs };
	EACH(rule, facts->profile->rules) {
		const char *action = node_text((*rule)->node, "action");

		if (!check_action(*rule, names, err))
			return false;
		if (!(*rule)->disabled && !node_get((*rule)->node, "after") &&
		    (request->symptoms->failed || !node_get((*rule)->node, "on_error")))
			PUSH(&candidates, (struct candidate){ action ? action : "", *rule });
	}
	for (size_t i = 0; i < COUNT(stages); i++)
		for (const struct action *action = stages[i]; action->name; action++)
			EACH(candidate, candidates)
				if (!plan->refusal && !strcmp(candidate->action, action->name))
					apply_rule(&rw, action, candidate->rule);
	return true;
}
