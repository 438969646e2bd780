/* Splits a command into a job for each source, puts their products where the compiler would, and links them. */
#include "cache/job.h"

#include <string.h>

#include "cache/inputs.h"
#include "files/files.h"

struct part {
	struct cache_job job;
	const char *object, *depfile;
	struct os_result result;
};

struct parts {
	struct part *at;
	size_t count;
	void *store;
};

static bool records_folder(const struct command *command, const struct rule *rule)
{
	struct words patterns = node_words(rule_parameter(rule, "records_folder"));
	struct words flags = command_values(command, OPT_HOST_FLAGS);

	EACH(arg, command->args)
		if (arg->id != OPT_GENCODE && arg->typed.count)
			words_add(&flags, arg->typed.at[0]);
	EACH(flag, flags)
		if (words_match(patterns, *flag))
			return true;
	return false;
}

static const struct rule *cache_rule(const struct plan *plan)
{
	const struct rule *rule = NULL;

	EACH(change, plan->changes)
		if (text_equal(node_text(change->rule->node, "action"), "compile-through-cache"))
			rule = change->rule;
	return rule;
}

/* What the jobs of all the command's sources have in common. */
static struct cache_job common_job(const struct plan *plan, struct facts *facts)
{
	const struct rule *rule = cache_rule(plan);
	const char *retargeting = cache_inputs_retargeting(&plan->execution);
	struct cache_job job = { .step = cache_inputs_bare_step(&plan->main),
				 .execution = plan->execution,
				 .marks = node_words(rule_parameter(rule, "reads_more")) };
	struct command *command = &job.step.command;

	/* Always last, so that a source has one key whether or not its command links. */
	if (!command_find(command, OPT_COMPILE_RELOCATABLE)) {
		command_remove_all(command, OPT_COMPILE);
		command_append(command, option_words(command->tool, OPT_COMPILE, NULL));
	}
	if (!os_getenv("SOURCE_DATE_EPOCH"))
		words_extend(&job.marks, node_words(rule_parameter(rule, "reads_clock")));
	job.context = cache_inputs_context(command, facts);
	words_add_values(&job.context, "setting", WORDS(NVWRAP_VERSION, retargeting));
	/* Then the code is partly nvwrap's own work. */
	if (*retargeting)
		words_add_value(&job.context, "program", os_self_path());
	if (records_folder(command, rule) || command_is_relocatable(command))
		words_add_values(&job.context, "setting", WORDS(os_working_folder(), os_getenv("PWD")));
	return job;
}

/* The target is spelt out, because the compiler would name the job's own file. nvcc puts -odir ahead of it. */
static struct words depfile_flags(const struct command *command, const char *object)
{
	struct words flags = { 0 };

	if (!command_find(command, OPT_DEPFILE))
		return flags;
	EACH(arg, command->args)
		if (cache_inputs_shapes_depfile(arg) || arg->id == OPT_OUTPUT_DIR)
			words_extend(&flags, arg->typed);
	if (!command_find(command, OPT_DEPFILE_TARGET))
		words_extend(&flags, WORDS(command->tool == TOOL_NVCC ? "-MT" : "-MQ", object));
	return flags;
}

static void name_outputs(struct part *part, const struct command *command)
{
	const char *source = command_value(&part->job.step.command, OPT_INPUT);
	const char *named = command_value(command, OPT_OUTPUT), *folder = command_value(command, OPT_OUTPUT_DIR);
	const char *usual = text_format("%s%s", path_stem(source), os_traits.object_suffix);
	const char *output = named ? named : path_join(folder ? folder : "", usual);
	const char *depfile = command_value(command, OPT_DEPFILE_NAME);
	bool links = command_phase(command) == PHASE_LINK;

	/* The linker's messages name the object. nvcc would take a comma in its name for a list. */
	part->object =
		links ? path_join(part->job.folder, text_format("of-%s", text_replace(usual, ",", "_"))) : output;
	part->depfile = depfile ? depfile
				: text_format("%s.d", text_slice(output, strlen(output) - strlen(path_suffix(output))));
	part->job.depfile_flags = depfile_flags(command, named ? named : usual);
	/* Two such objects in one program must not share the name by which their device code is registered. */
	if (!links && command_is_relocatable(command))
		words_add_value(&part->job.context, "setting", output);
}

static bool make_parts(struct parts *parts, const struct plan *plan, struct facts *facts, struct error *err)
{
	static unsigned jobs;
	struct cache_job common = common_job(plan, facts);
	struct steps steps = cache_inputs_source_steps(&common.step);

	EACH(step, steps) {
		struct part part = { .job = common };

		part.job.step = *step;
		part.job.folder = files_scratch(text_format("cached-%u", jobs++), err);
		if (!part.job.folder || !os_make_folder(part.job.folder, true, err))
			return false;
		name_outputs(&part, &plan->main.command);
		PUSH(parts, part);
	}
	return true;
}

static bool run_parts(struct parts parts, int limit, struct streams streams, struct error *err)
{
	if (parts.count == 1)
		return cache_tool_run(&parts.at->job, streams, &parts.at->result, err);

	struct os_job *jobs = mem_alloc(parts.count * sizeof *jobs);
	struct os_result *results = mem_alloc(parts.count * sizeof *results);

	for (size_t i = 0; i < parts.count; i++) {
		jobs[i] = (struct os_job){ .argv = WORDS(cache_tool_stand_in(), CACHE_WHOLE_JOB),
					   .env = WORDS(cache_job_save(&parts.at[i].job, err)),
					   .capture = streams.capture };
		if (!jobs[i].env.count)
			return false;
	}
	run_side_by_side(jobs, results, parts.count, limit);
	for (size_t i = 0; i < parts.count; i++)
		parts.at[i].result = results[i];
	return true;
}

/* nvcc warns about its options once, however many sources it has. */
static struct bytes without_repeats(struct bytes messages, struct bytes earlier)
{
	struct buf kept = { 0 };

	for (size_t at = 0; at < messages.size;) {
		const char *end = memchr(messages.at + at, '\n', messages.size - at);
		size_t size = end ? (size_t)(end - messages.at) + 1 - at : messages.size - at;
		const char *line = text_slice(messages.at + at, size);

		if (!text_starts(line, "nvcc warning") || !strstr(earlier.at, line))
			buf_add_bytes(&kept, line, size);
		at += size;
	}
	return buf_finish_bytes(&kept);
}

static void add_result(struct os_result *total, struct os_result next)
{
	if (total->err.size)
		next.err = without_repeats(next.err, total->err);
	run_merge_result(total, &next);
}

static bool deliver(const struct part *part, struct error *err)
{
	struct cache_product product;

	if (!cache_job_product(&part->job, &product))
		return part->result.status || error_set(err, "%s passed but left no object", part->job.execution.cache);
	return (!product.depfile.size || os_write(part->depfile, product.depfile, OS_WRITE_DATA, err)) &&
	       (part->result.status || os_write(part->object, product.object, OS_WRITE_DATA, err));
}

static struct plan link_plan(const struct plan *plan, struct parts parts)
{
	struct plan link = *plan;
	struct command *command = &link.main.command;
	size_t next = 0;

	*command = command_copy(command);
	link.execution.cache = NULL;
	link.execution.lock_step_sm = 0;
	link.execution.move = (struct move){ 0 };

	struct inputs inputs = command_inputs(command);

	EACH(input, inputs)
		if (input->language != LANGUAGE_NONE && next < parts.count)
			command_replace(command, input->arg, WORDS(parts.at[next++].object));
	EACH(arg, command->args)
		if (arg->id == OPT_LANGUAGE || arg->id == OPT_DEPFILE_NAME || cache_inputs_shapes_depfile(arg))
			command_replace(command, arg, NO_WORDS);
	command_settle(command);
	return link;
}

static bool link_parts(const struct plan *plan, struct parts parts, struct streams streams, struct os_result *total,
		       struct error *err)
{
	struct plan link = link_plan(plan, parts);
	struct os_result result;

	if (!run_plan(&link, streams, &result, err))
		return false;
	add_result(total, result);
	return true;
}

bool cache_run_plan(const struct plan *plan, struct facts *facts, struct streams streams, struct os_result *result,
		    struct error *err)
{
	struct parts parts = { 0 };

	if (!plan->execution.cache)
		return run_plan(plan, streams, result, err);
	*result = OS_EMPTY_RESULT;
	if (!make_parts(&parts, plan, facts, err) || !run_parts(parts, plan->execution.jobs, streams, err))
		return false;
	EACH(part, parts) {
		if (os_interrupted())
			return true;
		if (!deliver(part, err))
			return false;
		add_result(result, part->result);
		if (result->status)
			return true;
	}
	return command_phase(&plan->main.command) != PHASE_LINK || link_parts(plan, parts, streams, result, err);
}
