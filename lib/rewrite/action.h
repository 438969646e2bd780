/* The mechanisms that rules name with `action:`, and what they share. */
#pragma once

#include "link/link.h"
#include "rewrite/rewrite.h"

struct rewrite {
	struct plan *plan;
	struct command *command;     /* the main step's, as rewritten so far */
	const struct command *typed; /* as it came */
	enum phase phase;
	struct facts *facts;
	const struct symptoms *symptoms;
	enum purpose purpose;
	bool nvcc_by_path;
	const char *cache;       /* as typed ahead of the compiler, or else the setting; or NULL */
	const struct rule *rule; /* the one being applied */
	const char *evidence;    /* the text that matched its on_error, or NULL */

	/* What one action learns for a later one */
	bool dropped_target; /* so PTX must be left in */
	int retired_sm;      /* the highest named virtual target, if every one of them was retired; or 0 */
	int lowest_sm;       /* the source does not compile below this; or 0 */
	bool link_sure_to_fail;
	const struct link_scan *scan; /* until the command next changes */
};

struct action {
	const char *name;
	void (*apply)(struct rewrite *rw);
	enum purpose widest; /* the last purpose in that enum that it serves; explaining counts as building */
};

/* Each list ends with a row that has no name. rewrite.c runs the lists, and the rows of each, in order. */
extern const struct action program_actions[], msvc_tool_actions[], gcc_flag_actions[], nvcc_input_actions[],
	host_compiler_actions[], source_actions[], struct_filler_actions[], target_actions[], local_gpu_actions[],
	device_target_actions[], lock_step_actions[], msvc_link_actions[], link_folder_actions[], device_link_actions[],
	link_library_actions[], link_common_actions[], run_path_actions[], msvc_runtime_actions[], msvc_step_actions[],
	msvc_path_actions[], speed_actions[], cache_actions[];

/* Records a change by the current rule, and settles the command. A rule's further changes join its one line. */
void rewrite_note(struct rewrite *rw, enum change_kind kind, const char *what);
#define rewrite_repaired(rw, ...) rewrite_note(rw, CHANGE_REPAIR, text_format(__VA_ARGS__))
/* Stops the build, with the cause and what to do. */
void rewrite_refuse(struct rewrite *rw, const char *message);
/* A temporary path, or NULL after refusing. */
const char *rewrite_scratch(struct rewrite *rw, const char *name);
/* The toolkit, if the command is one for nvcc that has work to do; otherwise NULL. */
const struct toolkit *rewrite_nvcc_toolkit(struct rewrite *rw);
/* "a, b, c and 4 more" */
const char *rewrite_list(struct words words);

/* edit.c: the keys `remove`, `replace`, `add`, `add_host` and `add_linker` */
void edit_apply(struct rewrite *rw);
bool edit_matches(const struct command *command, struct words patterns);

/* compat.c: the key `compat` */
void compat_apply(struct rewrite *rw);
const char *compat_folder(const char *piece);

/* msvc_tool.c: compiles a piece's link source for a COFF link, and adds the object */
bool msvc_add_link_source(struct rewrite *rw, const char *source, const char *object);

/* link_view.c */

/* False unless the command is a link that is understood. */
bool rewrite_link_line(struct rewrite *rw, struct link_line *line);
/* The link's symbols, if it has failed or looks as if it will; otherwise NULL. */
const struct link_scan *rewrite_link_scan(struct rewrite *rw);
/* The same, for a link by Microsoft's rules alone. */
const struct link_scan *rewrite_coff_scan(struct rewrite *rw);
/* The symbols that the link is known to lack. */
struct words rewrite_missing_symbols(struct rewrite *rw, const struct link_scan *scan);
/* The objects and archive members on a link line that hold device code. */
struct objects rewrite_device_code(struct rewrite *rw);
/* A link with no CUDA in it is left alone. */
bool rewrite_link_has_cuda(struct rewrite *rw, const struct link_scan *scan);
/* The words that name a file as an input of the link, whatever its suffix and whatever -x says. */
struct words rewrite_link_file(const struct command *command, const char *path);
/* nvcc and nvlink know an object or archive by its suffix. Returns its path, or that of a copy that has the right one.
 */
const char *rewrite_name_for_nvcc(struct rewrite *rw, const struct object *object);
/* Plans a call of nvcc that makes an object for the link, ahead of it. Needs a toolkit. */
void rewrite_plan_nvcc_step(struct rewrite *rw, struct words words);
/* Later actions read the link before a planned object exists, so they must be told what it will hold. */
void rewrite_expect_object(struct rewrite *rw, const char *path, struct words defined, struct words undefined);
