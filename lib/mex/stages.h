/* The stages of mex_prepare() and mex_run(), and what they share. */
#pragma once

#include "files/files.h"
#include "mex/mex.h"

/* Stands for $SRC or $OBJS in a command, until the files take its place. */
#define MEX_INPUTS "nvwrap-mex-inputs"

/* False when -n shows the commands of an options file for the other platform. */
static inline bool mex_is_native(const struct mex_build *build)
{
	return build->windows == os_traits.windows;
}

/* load.c: finds MATLAB, names the output and gives every variable its final value */
bool mex_load(struct mex_build *build, struct error *err);

/* line.c */

/* The row for "c", "cuda", "link"... under this kind of options file. */
const struct node *mex_recipe(const struct mex_build *build, const char *what);
/* The commands in a text that names variables. */
bool mex_split(struct mex_build *build, const char *text, struct mex_lines *lines, struct error *err);
/* The command that compiles a language, or with "link" the one that links, without its output and phase. */
bool mex_read_step(struct mex_build *build, const char *what, const char *suffix, struct mex_step *step,
		   struct error *err);
/* The names of an XML file's commands, in order. */
struct words mex_command_names(const struct mex_build *build);
bool mex_is_command(const struct mex_build *build, const char *name, bool link);

/* notes.c */

/* Records a change by a rule. Returns false if the rule is switched off, and then the change must not be made. */
bool mex_note(struct mex_build *build, const char *id, enum change_kind kind, const char *what);
/* The same for a change to an options file's wishes. With no such file there is nothing to record or refuse. */
bool mex_amend(struct mex_build *build, const char *id, enum change_kind kind, const char *what);
/* A rule's `with`, or NULL if the rule is switched off. */
const struct node *mex_rule_data(const struct mex_build *build, const char *id);
/* Applies the rule language's `remove`, `replace` and `add` keys. Returns what changed, or NULL. */
const char *mex_edit(struct command *command, const struct node *keys);
void mex_apply_rule(struct mex_build *build, const char *id, struct command *command);

/* compile.c */
bool mex_add_compiles(struct mex_build *build, struct error *err);

/* link.c */

bool mex_add_link(struct mex_build *build, struct error *err);
/* The rest of the link, which depends on the toolkit that the compiles have used. */
void mex_add_runtime(struct mex_build *build);

/* exports.c */

bool mex_add_exports(struct mex_build *build, struct error *err);
/* Whether the linked file has an entry point, as far as can be told. */
bool mex_check_entry_point(const struct mex_build *build, struct error *err);
/* Changes the link if its result needs more of a library than MATLAB's copy has, and returns whether it did. */
bool mex_avoid_newer_library(struct mex_build *build);

/* extras.c: the commands that an options file runs before and after the link */

bool mex_add_extras(struct mex_build *build, struct error *err);
bool mex_run_extra(struct mex_build *build, const struct mex_step *step, struct os_result *result, struct error *err);
