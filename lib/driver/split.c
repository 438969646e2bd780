/*
 * A repair for one source reaches every source of its command, and may not suit them all: one file lacks a function
 * that another defines for itself. Such a command gets a last chance with a call for each source.
 */
#include "driver/driver.h"

#include "files/files.h"

static bool repaired_a_source(const struct plan *plan)
{
	EACH(change, plan->changes)
		if (node_get(change->rule->node, "on_error") && node_get(change->rule->node, "compat"))
			return true;
	return false;
}

static bool may_split(const struct command *command, const struct outcome *outcome)
{
	struct inputs inputs = command_inputs(command);
	enum phase phase = command_phase(command);
	size_t sources = 0;

	EACH(input, inputs)
		sources += input->language != LANGUAGE_NONE;
	if (sources < 2 || !outcome->result.status || outcome->result.signal || !repaired_a_source(&outcome->plan))
		return false;
	return (command->tool == TOOL_NVCC || command->tool == TOOL_GCC) && !command_find(command, OPT_DEPFILE) &&
	       !command_find(command, OPT_RUN) && !command_find(command, OPT_LANGUAGE) &&
	       (phase == PHASE_LINK || (phase == PHASE_COMPILE && !command_find(command, OPT_OUTPUT)));
}

/* nvcc reads its variables again in every call, so their words must not be repeated on the line. */
static struct words own_words(const struct command *command)
{
	struct words words = { 0 };
	bool in_variable = false;

	EACH(arg, command->args) {
		in_variable = arg->id == OPT_ENVIRONMENT || (in_variable && arg->nested);
		if (!in_variable && arg->id != OPT_OPTIONS_FILE)
			words_extend(&words, arg->typed);
	}
	return words;
}

static bool run_part(struct driver *driver, struct call call, const struct command *part, struct outcome *total,
		     struct error *err)
{
	struct outcome outcome;

	call.args = own_words(part);
	if (!driver_run(driver, &call, &outcome, err))
		return false;
	run_merge_result(&total->result, &outcome.result);
	total->advice = outcome.advice;
	EACH(change, outcome.plan.changes)
		if (!plan_has_change(&total->plan, change->rule))
			PUSH(&total->plan.changes, *change);
	return true;
}

static struct command compile_of(const struct command *options, const char *source, const char *object)
{
	struct command part = command_copy(options);

	command_append(&part, WORDS(source));
	if (!object)
		return part;
	command_remove_all(&part, OPT_OUTPUT);
	command_remove_all(&part, OPT_LIBRARY);
	command_append(&part, words_concat(WORDS("-c"), tool_path_option(part.tool, OPT_OUTPUT, object)));
	return part;
}

bool split_if_it_helps(struct driver *driver, const struct call *call, const struct command *command,
		       struct outcome *outcome, struct error *err)
{
	if (!may_split(command, outcome))
		return true;

	struct outcome total = { .result = OS_EMPTY_RESULT };
	struct command link = command_copy(command), options = command_without(command, OPT_INPUT);
	struct inputs inputs = command_inputs(&link);
	bool links = command_phase(command) == PHASE_LINK;

	for (size_t i = 0; i < inputs.count && !total.result.status; i++) {
		const struct input *input = &inputs.at[i];
		const char *object =
			links ? files_scratch(text_format("source-%zu%s", i, os_traits.object_suffix), err) : NULL;

		if (input->language == LANGUAGE_NONE)
			continue;

		struct command part = compile_of(&options, input->path, object);

		if ((links && !object) || !run_part(driver, *call, &part, &total, err))
			return false;
		command_replace(&link, input->arg, WORDS(object));
	}
	if (links && !total.result.status && !run_part(driver, *call, &link, &total, err))
		return false;
	*outcome = total;
	return true;
}
