/* Decides whether nvcc runs its own steps or nvwrap does. */
#include "run/pipeline.h"

#include "files/files.h"
#include "run/slots.h"

/* nvcc copies its stdin to a file, in a step that it does not list. */
static bool save_stdin(const struct pipeline *pipeline, struct error *err)
{
	EACH(stage, pipeline->stages)
		if (pipeline_is_temporary(pipeline, stage->input) && text_ends(stage->input, "_stdin"))
			return os_write(stage->input, pipeline->streams.input, OS_WRITE_DATA, err);
	return true;
}

static bool list_stages(const struct step *step, struct pipeline *pipeline, struct error *err)
{
	static unsigned listings;
	struct step dry = { command_copy(&step->command), step->env };
	struct streams captured = { .capture = OS_CAPTURE_APART };
	struct os_result result;
	struct os_job job;

	/* With threads the listing is out of order and full of redirections. */
	command_remove_all(&dry.command, OPT_THREADS);
	command_remove_all(&dry.command, OPT_VERBOSE);
	command_remove_all(&dry.command, OPT_DRY_RUN);
	command_prepend(&dry.command, option_words(TOOL_NVCC, OPT_DRY_RUN, NULL));
	pipeline->folder = files_scratch(text_format("steps-%u", listings++), err);
	if (!pipeline->folder || !os_make_folder(pipeline->folder, true, err) ||
	    !run_job_for(&dry, NO_WORDS, captured, &job, err))
		return false;
	pipeline->env = job.env;
	if (!command_find(&step->command, OPT_DRY_RUN))
		words_add_value(&job.env, "TMPDIR", pipeline->folder);
	if (!os_run(&job, &result, err))
		return false;
	if (result.status)
		return error_set(err, "%s", "");
	return pipeline_parse(pipeline, result.err.at, err) && save_stdin(pipeline, err);
}

static struct os_result preamble(const struct pipeline *pipeline)
{
	bool dry = command_find(pipeline->command, OPT_DRY_RUN);
	struct buf text = { 0 };

	buf_add(&text, pipeline->warnings);
	EACH(variable, pipeline->variables)
		if (dry || command_find(pipeline->command, OPT_VERBOSE))
			buf_add(&text, text_format("#$ %s\n", *variable));
	EACH(stage, pipeline->stages)
		if (dry)
			buf_add(&text, stage_listing(stage));
	return (struct os_result){ .out = bytes_of(""), .err = buf_finish_bytes(&text) };
}

static struct os_result run_stages(struct pipeline *pipeline)
{
	struct os_result total = preamble(pipeline);

	if (!command_find(pipeline->command, OPT_DRY_RUN)) {
		struct os_result result = schedule_run(pipeline);

		run_merge_result(&total, &result);
	}
	return total;
}

/* After a failure nvcc's threads report the same fault once for each target, so then it is run again without them. */
static bool run_with_threads(const struct plan *plan, struct streams streams, struct os_result *result)
{
	struct step step = { command_copy(&plan->main.command), plan->main.env };
	struct slots slots = slots_open(plan->execution.jobs);
	int threads = 0;
	struct os_job job;

	while (threads < plan->execution.useful_threads && slots_take(&slots))
		threads++;
	command_append(&step.command, option_words(TOOL_NVCC, OPT_THREADS, text_format("%d", threads)));

	bool passed = threads > 1 && run_job_for(&step, NO_WORDS, streams, &job, NULL) && os_run(&job, result, NULL) &&
		      !result->status;

	slots_close(&slots);
	return passed;
}

static bool fail(struct os_result *result, const char *message)
{
	*result = stage_failure(message);
	return true;
}

static bool seeks_speed(const struct execution *how, struct streams streams)
{
	return !how->launcher.count && !how->cache && !streams.input.at;
}

static bool run_listed(struct pipeline *pipeline, struct os_result *result)
{
	const struct execution *how = pipeline->execution;
	bool edited = false;
	struct error err;

	if (!retarget_apply(pipeline, &edited, &err))
		return fail(result, err.message);
	if (!edited && !(how->parallel_steps && seeks_speed(how, pipeline->streams)))
		return false;
	*result = run_stages(pipeline);
	/* nvcc has its own words for a step that crashes. */
	return edited || !result->signal || os_interrupted();
}

bool takeover_run(const struct plan *plan, struct streams streams, struct os_result *result)
{
	const struct execution *how = &plan->execution;
	struct pipeline pipeline = { .command = &plan->main.command, .execution = how, .streams = streams };
	bool wanted = how->lock_step_sm || how->move.from_sm || (how->parallel_steps && seeks_speed(how, streams));
	struct error err = { "" };

	if (wanted && how->steps_checked && list_stages(&plan->main, &pipeline, &err))
		return run_listed(&pipeline, result);
	/* With no message, nvcc has refused to list the command. It will refuse to run it too, and say why. */
	if (how->lock_step_sm)
		return *err.message && command_has_language(pipeline.command, LANGUAGE_CUDA) &&
		       fail(result, text_format("lock-step warps need nvwrap to run nvcc's steps itself. Write out or "
						"quote any $, ` or * in the options; %s [warp-old-targets]",
						err.message));
	if (how->move.from_sm && !retarget_check_alone(&plan->main, &how->move, &err))
		return fail(result, err.message);
	return seeks_speed(how, streams) && how->useful_threads > 1 && run_with_threads(plan, streams, result);
}
