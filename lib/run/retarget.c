/* Lock-step warps, and the __CUDA_ARCH__ that a source sees when its target has moved. docs/warps.md has the rules. */
#include "run/pipeline.h"

#include <string.h>

#include "args/quoting.h"
#include "files/files.h"
#include "run/preprocessed.h"

#define ARCH "-D__CUDA_ARCH__="
#define ARCH_LIST "-D__CUDA_ARCH_LIST__="
/* cicc writes generic addresses, which ptxas refuses for any older target. */
#define LOWEST_PTX_SM 20

static const char *macro(const char *option, int sm)
{
	return text_format("%s%d0", option, sm);
}

static void set_macro(struct stage *stage, const char *option, int sm)
{
	const char *value = stage_value(stage, option), *old = value ? text_format("%s%s", option, value) : NULL;

	if (!old)
		return;
	stage->argv = stage_argv_with(stage->argv, old, WORDS(macro(option, sm)));
	stage->line = text_replace(stage->line, old, macro(option, sm));
}

/* These would have the toolkit's headers use instructions that the old target lacks. */
static void drop_feature_macros(struct stage *stage)
{
	struct words argv = stage->argv;

	EACH(word, argv)
		if (words_match(WORDS("-D__CUDA_ARCH_FEAT_*", "-D__CUDA_ARCH_*SPECIFIC__=*"), *word)) {
			stage->argv = stage_argv_with(stage->argv, *word, NO_WORDS);
			stage->line = text_replace(stage->line, *word, "");
		}
}

/* cicc refuses a retired target, so it works for the lowest that it knows and its output is relabelled. */
static void set_ptx_target(const struct pipeline *pipeline, struct stage *cicc, int sm)
{
	const char *old = stage_value(cicc, "-arch");
	const char *lowest = text_format("compute_%d", pipeline->execution->floor_sm);

	cicc->argv = stage_argv_with(cicc->argv, old, WORDS(lowest));
	cicc->line = text_replace(cicc->line, text_format("-arch %s", old), text_format("-arch %s", lowest));
	cicc->ptx_sm = sm;
}

static void set_target(const struct pipeline *pipeline, struct stage *stage, int sm)
{
	set_macro(stage, ARCH, sm);
	set_macro(stage, ARCH_LIST, sm);
	drop_feature_macros(stage);
	if (stage->kind == STAGE_CICC)
		set_ptx_target(pipeline, stage, sm);
}

/* A source as the device compiler would get it. */
struct reading {
	struct os_result result;
	struct view view;
};

static struct words toolkit_folders(const struct pipeline *pipeline)
{
	const char *includes = words_value(pipeline->variables, "INCLUDES");
	struct words folders = quoting_split_shell(includes ? includes : "");

	EACH(folder, folders)
		*folder += text_starts(*folder, "-I") ? 2 : 0;
	return folders;
}

/* The job writes to stdout, because the preprocessor removes its output file after an #error. */
static struct reading read_from(struct os_job job, struct words toolkit)
{
	struct words folders = words_concat(toolkit, WORDS(files_shared("compat"))), foreign = { 0 };
	struct reading reading;

	EACH(folder, folders)
		words_extend(&foreign, WORDS(os_real_path(*folder)));
	job.capture = OS_CAPTURE_APART;
	os_run(&job, &reading.result, NULL);
	reading.view = view_read(reading.result.out.at, foreign);
	return reading;
}

static struct reading read_for(const struct pipeline *pipeline, struct stage stage, int sm)
{
	set_macro(&stage, ARCH, sm);
	if (stage.output)
		stage.argv.count -= 2;
	return read_from(stage_job(pipeline, &stage, stage.argv), toolkit_folders(pipeline));
}

static bool names_arch(const char *text)
{
	return text && (strstr(text, "__CUDA_ARCH__") || strstr(text, "_PTX_ARCH") || strstr(text, "NV_IS_EXACTLY"));
}

static bool may_test_arch(struct words argv, const struct view *view)
{
	EACH(word, argv)
		if (!text_starts(*word, ARCH) && names_arch(*word))
			return true;
	EACH(file, view->files)
		if (names_arch(files_read_text(*file, SIZE_MAX, NULL)))
			return true;
	return false;
}

/* Spares the stage a second run. */
static void reuse(const struct pipeline *pipeline, struct stage *stage, const struct os_result *result)
{
	if (!result->status && !result->err.size && pipeline_is_temporary(pipeline, stage->output) &&
	    os_write(stage->output, result->out, OS_WRITE_DATA, NULL))
		stage->task.state = TASK_DONE;
}

static void keep_named(const struct pipeline *pipeline, int unit, bool with_ptx_target)
{
	int sm = pipeline->execution->move.from_sm;

	EACH(stage, pipeline->stages) {
		if (stage->unit == unit && with_ptx_target)
			set_target(pipeline, stage, sm);
		else if (stage->unit == unit)
			set_macro(stage, ARCH, sm);
	}
}

static bool report_loss(const struct move *move, const char *place, struct error *err)
{
	return error_set(err,
			 "%s: this code is compiled for compute_%d, which the command names, but not for compute_%d, "
			 "which has to take its place. Give its #if a branch that holds when __CUDA_ARCH__ is %d0 "
			 "[target-moved]",
			 place, move->from_sm, move->to_sm, move->to_sm);
}

static bool check_source(const struct pipeline *pipeline, struct stage *stage, bool *edited, struct error *err)
{
	const struct move *move = &pipeline->execution->move;
	struct reading moved = read_for(pipeline, *stage, move->to_sm);
	struct reading named =
		may_test_arch(stage->argv, &moved.view) ? read_for(pipeline, *stage, move->from_sm) : moved;
	bool differs = named.result.out.at != moved.result.out.at && view_differs(&named.view, &moved.view);
	const char *lost = differs ? view_lost_code(&named.view, &moved.view) : NULL;
	/* CUB and its kin tune the host side by the PTX's target and the device side by the macro: both must agree. */
	bool tied = strstr(moved.result.out.at, ".ptxVersion") || strstr(moved.result.out.at, ">ptxVersion");
	bool wanted = lost || moved.result.status || (differs && !tied && move->keep == KEEP_IF_CODE_DIFFERS);

	if (wanted && move->keep != KEEP_NEVER && !named.result.status && (!tied || move->from_sm >= LOWEST_PTX_SM)) {
		keep_named(pipeline, stage->unit, tied);
		*edited = true;
		return true;
	}
	reuse(pipeline, stage, &moved.result);
	return !lost || moved.result.status || report_loss(move, lost, err);
}

static struct reading read_through_nvcc(struct step step, const char *source, int to_sm, int sm)
{
	static const enum opt unwanted[] = { OPT_OUTPUT,       OPT_OUTPUT_DIR,
					     OPT_ARCH,         OPT_CODE,
					     OPT_GENCODE,      OPT_PTX,
					     OPT_CUBIN,        OPT_FATBIN,
					     OPT_OTHER_IMAGE,  OPT_COMPILE,
					     OPT_ARCHIVE,      OPT_DEVICE_LINK,
					     OPT_RUN,          OPT_COMPILE_RELOCATABLE,
					     OPT_DEPFILE,      OPT_KEEP,
					     OPT_DEPFILE_NAME, OPT_WERROR };
	bool relocatable = command_is_relocatable(&step.command);
	struct os_job job;

	step.command = command_copy(&step.command);
	for (size_t i = 0; i < COUNT(unwanted); i++)
		command_remove_all(&step.command, unwanted[i]);
	command_append(&step.command, WORDS("-E", "-w", text_format("-arch=compute_%d", to_sm), macro(ARCH, sm), source,
					    relocatable ? "-rdc=true" : NULL));
	if (!run_job_for(&step, NO_WORDS, (struct streams){ 0 }, &job, NULL))
		return (struct reading){ .result.status = 1 };
	return read_from(job, WORDS(path_join(path_folder(path_folder(step.command.program)), "include")));
}

bool retarget_check_alone(const struct step *step, const struct move *move, struct error *err)
{
	struct inputs inputs = command_inputs(&step->command);
	struct step options = { command_without(&step->command, OPT_INPUT), step->env };

	EACH(input, inputs) {
		if (input->language != LANGUAGE_CUDA)
			continue;

		struct reading moved = read_through_nvcc(options, input->path, move->to_sm, move->to_sm);

		if (moved.result.status || !may_test_arch(command_words(&options.command), &moved.view))
			continue;

		struct reading named = read_through_nvcc(options, input->path, move->to_sm, move->from_sm);
		const char *lost = view_lost_code(&named.view, &moved.view);

		if (lost)
			return report_loss(move, lost, err);
	}
	return true;
}

bool retarget_apply(struct pipeline *pipeline, bool *edited, struct error *err)
{
	const struct execution *how = pipeline->execution;
	int checked_unit = -1;

	*edited = how->lock_step_sm;
	EACH(stage, pipeline->stages)
		if (how->lock_step_sm)
			set_target(pipeline, stage, how->lock_step_sm);
	EACH(stage, pipeline->stages) {
		if (stage->kind != STAGE_PREPROCESS || stage->unit == checked_unit || !how->move.from_sm ||
		    text_number(stage_value(stage, ARCH)) != how->move.to_sm * 10)
			continue;
		checked_unit = stage->unit;
		if (!check_source(pipeline, stage, edited, err))
			return false;
	}
	return true;
}
