/* nvcc's own steps, as `nvcc --dryrun` lists them. They are called stages here, since a plan has steps of its own. */
#pragma once

#include "run/run.h"

enum stage_kind {
	STAGE_PREPROCESS,
	STAGE_DEPENDENCIES, /* nvcc writes the depfile itself */
	STAGE_FRONT_END,    /* cudafe++ */
	STAGE_CICC,
	STAGE_PTXAS,
	STAGE_FATBINARY,
	STAGE_HOST, /* the host compiler, on a source or on what the front end made of one */
	STAGE_NVLINK,
	STAGE_LINK, /* the linker or the archiver */
	STAGE_REMOVE,
	STAGE_PROGRAM, /* of -run */
};

enum task_state { TASK_WAITING, TASK_RUNNING, TASK_DONE, TASK_DROPPED };

struct task {
	enum task_state state;
	struct os_child *child;
	struct os_result result;
};

struct stage {
	enum stage_kind kind;
	const char *line; /* as -v shows it */
	struct words argv;
	const char *input;  /* of the host compiler or cicc */
	const char *output; /* NULL for stdout, and where no option plainly names it */
	int unit;           /* the same for the stages of one source */
	int ptx_sm;         /* what to put in the .target line of cicc's output; or 0 */
	VEC(const struct stage *) needs;
	struct task task;
	struct task guess; /* the same work, begun before all that it needs was there */
	struct task scout; /* gets a guess its input sooner */
};

struct pipeline {
	const struct command *command;
	const struct execution *execution;
	struct streams streams;
	const char *folder; /* holds the temporary files */
	struct words env;
	struct words variables; /* that nvcc sets, as "NAME=value" */
	const char *warnings;   /* nvcc's own */
	VEC(struct stage) stages;
};

/* pipeline.c */

/* Reads the output of --dryrun. Fails, naming the line, unless every line is recognised and none needs a shell. */
bool pipeline_parse(struct pipeline *pipeline, const char *listing, struct error *err);
/* The first stage of this kind in a unit, or NULL. */
struct stage *pipeline_find(const struct pipeline *pipeline, int unit, enum stage_kind kind);
bool pipeline_is_temporary(const struct pipeline *pipeline, const char *path);
/* The word after an option, or what follows a prefix that ends in `=`; or NULL. */
const char *stage_value(const struct stage *stage, const char *option);
/* The arguments, with words in place of each one that is `old`. */
struct words stage_argv_with(struct words argv, const char *old, struct words words);

/* stage.c */

bool task_has_passed(const struct task *task);
struct os_job stage_job(const struct pipeline *pipeline, const struct stage *stage, struct words argv);
/* Does the stages that nvcc does itself. Returns false for those that need a child. */
bool stage_run_inside(const struct pipeline *pipeline, struct stage *stage);
/* Completes a stage whose child has passed. */
void stage_finish(const struct pipeline *pipeline, struct stage *stage);
/* What -v or -dryrun prints for a stage. */
const char *stage_listing(const struct stage *stage);
/* A failure with one line of nvwrap's own. */
struct os_result stage_failure(const char *message);

/* depfile.c */

/* The make rule that nvcc writes for a source, given each of its preprocessed forms. */
const char *depfile_text(const struct command *command, const char *source, struct words preprocessed);

/* retarget.c */

/* Edits the stages for lock-step warps and a moved target. Fails if code would be lost. */
bool retarget_apply(struct pipeline *pipeline, bool *edited, struct error *err);
/* Only the check, by way of `nvcc -E`, for a step whose stages cannot be read. */
bool retarget_check_alone(const struct step *step, const struct move *move, struct error *err);

/* schedule.c */

/* Runs the stages. Messages, files and status are those of running them in order up to the first that fails. */
struct os_result schedule_run(struct pipeline *pipeline);

/* guess.c */

/* Whether a scout would be of use to a stage now. */
bool scout_is_useful(const struct pipeline *pipeline, const struct stage *stage);
struct words scout_command(const struct pipeline *pipeline, const struct stage *stage);
/* Whether a stage that is not ready could be started all the same. */
bool guess_is_possible(const struct pipeline *pipeline, const struct stage *stage);
/* The command that does so, or no words. */
struct words guess_begin(const struct pipeline *pipeline, const struct stage *stage);
/* These two are for a stage that has all it needs. The first may be asked while the guess runs. */
bool guess_is_wrong(const struct pipeline *pipeline, const struct stage *stage);
/* Whether a finished guess stands. If so, `rest` is the command that completes the stage, or no words. */
bool guess_accept(const struct pipeline *pipeline, const struct stage *stage, struct words *rest);

/* takeover.c */

/* Runs a plan's main step, if it is to be run in some other way than as it stands. */
bool takeover_run(const struct plan *plan, struct streams streams, struct os_result *result);
