/* The plan that `nvcc --dryrun` prints, and the commands that are made from it. The file "-E" is preprocessed source.
 */
#include "fuzz.h"

#include "run/pipeline.h"

static void make_guesses(const struct pipeline *pipeline)
{
	struct words rest;

	EACH(stage, pipeline->stages)
		stage->task.state = TASK_DONE;
	EACH(stage, pipeline->stages) {
		stage_listing(stage);
		if (guess_is_possible(pipeline, stage) && guess_begin(pipeline, stage).count &&
		    !guess_is_wrong(pipeline, stage))
			guess_accept(pipeline, stage, &rest);
	}
}

void fuzz_one(struct bytes input)
{
	struct words programs = WORDS("gcc", "g++", "cudafe++", "cicc", "ptxas", "fatbinary", "nvlink");
	struct command command = command_of(TOOL_NVCC, "nvcc", text_split(fuzz_file("arguments"), " \n"));
	struct execution how = { .floor_sm = 75, .host_may_run_ahead = true };
	struct pipeline pipeline = { .command = &command, .execution = &how, .folder = "/t" };
	struct error err = { 0 };
	bool edited;

	EACH(program, programs)
		sandbox_put(text_format("/bin/%s", *program), bytes_of(""));
	if (input.size % 2)
		how.lock_step_sm = 60;
	else
		how.move = (struct move){ .from_sm = 70, .to_sm = 75, .keep = KEEP_IF_CODE_DIFFERS };
	if (pipeline_parse(&pipeline, input.at, &err) && retarget_apply(&pipeline, &edited, &err))
		make_guesses(&pipeline);
	else
		FUZZ_CHECK(err.message);
}
