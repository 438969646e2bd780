/* Runs stages side by side, so that nobody can tell from messages or files that they did not run in order. */
#include "run/pipeline.h"

#include <string.h>

#include "run/slots.h"

#define SHORTEST_PAUSE_MS 4
#define LONGEST_PAUSE_MS 100

struct schedule {
	struct pipeline *pipeline;
	struct stage *end; /* just past the first stage that has failed, or the last */
	struct slots slots;
	int running;
	bool starved; /* something could have started, had there been a slot */
};

static struct words files_written(const struct stage *stage)
{
	static const char *const options[] = {
		"-o", "-olto", "--gen_c_file_name", "--embedded-fatbin=", "--create=", "--register-link-binaries="
	};
	struct words files = { 0 };

	for (size_t i = 0; i < COUNT(options); i++)
		if (stage_value(stage, options[i]))
			words_add(&files, stage_value(stage, options[i]));
	if (words_have(stage->argv, "--gen_module_id_file"))
		words_add(&files, stage_value(stage, "--module_id_file_name"));
	return files;
}

/* What such a stage writes outlives the command, so it must not start unless every earlier one has passed. */
static bool leaves_traces(const struct pipeline *pipeline, const struct stage *stage)
{
	struct words files = stage->argv.count ? files_written(stage) : WORDS(stage->output);

	EACH(file, files)
		if (!pipeline_is_temporary(pipeline, *file))
			return true;
	return !files.count || (stage->kind == STAGE_HOST && !pipeline->execution->host_may_run_ahead);
}

static bool reads_from(const struct stage *stage, struct words files)
{
	EACH(file, files)
		if (strstr(stage->line, *file))
			return true;
	return false;
}

static void find_needs(struct pipeline *pipeline)
{
	VEC(struct words) written = { 0 };

	EACH(stage, pipeline->stages) {
		bool in_order = !pipeline->execution->parallel_steps || leaves_traces(pipeline, stage);

		for (size_t i = 0; i < written.count; i++) {
			const struct stage *earlier = &pipeline->stages.at[i];
			/* The front end's output includes files that no argument names. */
			bool included = stage->kind == STAGE_HOST && earlier->unit == stage->unit &&
					earlier->kind != STAGE_DEPENDENCIES;
			bool in_reach = earlier->unit == stage->unit || stage->kind >= STAGE_NVLINK;

			if (in_order || included || (in_reach && reads_from(stage, written.at[i])))
				PUSH(&stage->needs, earlier);
		}
		PUSH(&written, files_written(stage));
	}
}

static bool is_ready(const struct stage *stage)
{
	for (size_t i = stage->needs.count; i-- > 0;)
		if (!task_has_passed(&stage->needs.at[i]->task))
			return false;
	return true;
}

static void drop(struct task *task)
{
	if (task->state == TASK_RUNNING)
		os_stop(task->child);
	task->state = TASK_DROPPED;
}

static void complete(struct schedule *schedule, struct stage *stage)
{
	stage->task.state = TASK_DONE;
	if (!stage->task.result.status)
		stage_finish(schedule->pipeline, stage);
	while (stage->task.result.status && schedule->end > stage + 1) {
		schedule->end--;
		drop(&schedule->end->task);
		drop(&schedule->end->guess);
		drop(&schedule->end->scout);
	}
}

static bool has_slot(struct schedule *schedule)
{
	if (!schedule->starved && schedule->slots.held <= schedule->running)
		schedule->starved = !slots_take(&schedule->slots);
	return !schedule->starved;
}

static void start(struct schedule *schedule, struct stage *stage, struct task *task, struct words argv)
{
	struct os_job job = stage_job(schedule->pipeline, stage, argv);
	struct error err = { 0 };

	task->child = argv.count ? os_start(&job, &err) : NULL;
	task->state = task->child ? TASK_RUNNING : TASK_DROPPED;
	schedule->running += task->child != NULL;
	if (!task->child && task == &stage->task) {
		task->result = stage_failure(err.message);
		complete(schedule, stage);
	}
}

static void advance(struct schedule *schedule, struct stage *stage)
{
	struct words rest;

	drop(&stage->scout);
	if (stage->guess.state == TASK_RUNNING && guess_is_wrong(schedule->pipeline, stage))
		drop(&stage->guess);
	/* A guess may write to the stage's own files, so it must be gone first. */
	if (stage->guess.child)
		return;
	if (stage_run_inside(schedule->pipeline, stage)) {
		complete(schedule, stage);
		return;
	}
	if (!has_slot(schedule))
		return;
	if (stage->guess.state == TASK_DONE && guess_accept(schedule->pipeline, stage, &rest))
		stage->task.result = stage->guess.result;
	else
		rest = stage->argv;
	if (rest.count)
		start(schedule, stage, &stage->task, rest);
	else
		complete(schedule, stage);
}

static void start_guess(struct schedule *schedule, struct stage *stage)
{
	if (stage->guess.state != TASK_WAITING || !guess_is_possible(schedule->pipeline, stage))
		return;
	/* A scout that has been overtaken must be gone first, since it writes where the guess reads. */
	if (stage->scout.child)
		drop(&stage->scout);
	else if (has_slot(schedule))
		start(schedule, stage, &stage->guess, guess_begin(schedule->pipeline, stage));
}

static void start_scout(struct schedule *schedule, struct stage *stage)
{
	if (stage->scout.state == TASK_WAITING && scout_is_useful(schedule->pipeline, stage) && has_slot(schedule))
		start(schedule, stage, &stage->scout, scout_command(schedule->pipeline, stage));
}

/* Guesses get only the slots that sure work leaves, and scouts only those that guesses leave. */
static void start_all(struct schedule *schedule)
{
	static void (*const starters[])(struct schedule *, struct stage *) = { advance, start_guess, start_scout };
	size_t count = schedule->pipeline->execution->parallel_steps ? COUNT(starters) : 1;

	schedule->starved = false;
	for (size_t i = 0; i < count && !schedule->starved; i++)
		for (struct stage *stage = schedule->pipeline->stages.at; stage < schedule->end; stage++)
			if (stage->task.state == TASK_WAITING && is_ready(stage) == (starters[i] == advance))
				starters[i](schedule, stage);
	while (schedule->slots.held > schedule->running && schedule->slots.held > 1)
		slots_give_back(&schedule->slots);
}

static void record(struct schedule *schedule, const struct os_child *child, const struct os_result *result)
{
	EACH(stage, schedule->pipeline->stages) {
		struct task *task = stage->task.child == child    ? &stage->task
				    : stage->guess.child == child ? &stage->guess
								  : &stage->scout;

		if (task->child != child)
			continue;
		task->child = NULL;
		schedule->running--;
		if (task->state == TASK_DROPPED)
			continue;
		run_merge_result(&task->result, result);
		task->state = TASK_DONE;
		if (task == &stage->task)
			complete(schedule, stage);
	}
}

static struct os_result outcome(const struct schedule *schedule)
{
	bool verbose = command_find(schedule->pipeline->command, OPT_VERBOSE);
	struct buf out = { 0 }, err = { 0 };
	const struct os_result *last = &schedule->end[-1].task.result;
	int signal = os_interrupted() ? os_interrupted() : last->signal;

	for (const struct stage *stage = schedule->pipeline->stages.at; stage < schedule->end; stage++) {
		const struct os_result *result = &stage->task.result;

		buf_add(&err, verbose ? stage_listing(stage) : "");
		if (result->err.size)
			buf_add_bytes(&err, result->err.at, result->err.size);
		if (result->out.size)
			buf_add_bytes(&out, result->out.at, result->out.size);
	}
	return (struct os_result){ signal ? 128 + signal : last->status, signal, buf_finish_bytes(&out),
				   buf_finish_bytes(&err) };
}

struct os_result schedule_run(struct pipeline *pipeline)
{
	struct schedule schedule = { .pipeline = pipeline,
				     .end = pipeline->stages.at + pipeline->stages.count,
				     .slots = slots_open(pipeline->execution->jobs) };
	struct os_result result;

	find_needs(pipeline);
	/* Nothing tells us when a core comes free, so we look, less often as time goes by. */
	for (int pause = SHORTEST_PAUSE_MS * 8;; pause += pause < LONGEST_PAUSE_MS * 8) {
		if (!os_interrupted())
			start_all(&schedule);
		if (!schedule.running)
			break;

		const struct os_child *child = os_wait(pause / 8, &result);

		if (child)
			record(&schedule, child, &result);
	}
	slots_close(&schedule.slots);
	return outcome(&schedule);
}
