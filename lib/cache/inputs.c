#include "cache/inputs.h"

#include <string.h>

#include "cache/text.h"
#include "files/files.h"
#include "run/run.h"

#define HEADER_LIMIT ((size_t)1 << 30)

struct words cache_inputs_variables(const struct profile *profile, const char *list)
{
	struct words names = node_list(profile_table(profile, "inputs"), list), all = os_environment(), found = { 0 };

	EACH(variable, all)
		if (words_match(names, text_slice(*variable, strcspn(*variable, "="))))
			words_add(&found, *variable);
	return words_sorted(found);
}

/* The compiler says what -march=native and its kin stand for on this machine. */
static void add_processor(struct words *context, const struct command *command, const char *compiler)
{
	struct words flags = command_host_flags(command), native = { 0 };

	EACH(flag, flags)
		if (text_match("-m*=native*", *flag) || text_equal(*flag, "-xHost"))
			words_add(&native, *flag);
	if (native.count && compiler)
		words_add_value(context, "setting",
				probe_output(words_concat(
					WORDS(compiler, "-###", "-E", "-x", "c", os_traits.null_device), native)));
}

static void add_toolkit(struct words *context, const struct command *command, const struct toolkit *toolkit,
			const struct node *table)
{
	struct words names = node_list(table, "programs");
	struct words folders = words_concat(WORDS(path_folder(toolkit->nvcc)), toolkit->path_dirs);

	EACH(name, names) {
		const char *path = files_search(folders, *name);

		if (!path && !path_has_folder(*name))
			path = files_search(folders, text_format("%s%s", *name, os_traits.program_suffix));
		if (!path && !*path_suffix(*name))
			path = files_find_program(*name);
		if (path)
			words_add_value(context, "program", path);
	}
	words_add_values(context, "header", node_list(table, "headers"));
	if (text_equal(command_value(command, OPT_ARCH), "native"))
		words_add_values(context, "setting", WORDS(os_gpu_stamp(), os_getenv_exact("CUDA_VISIBLE_DEVICES")));
}

struct words cache_inputs_context(const struct command *command, struct facts *facts)
{
	const struct toolkit *toolkit = command->tool == TOOL_NVCC ? facts_toolkit(facts) : NULL;
	const char *compiler = compiler_of_command(toolkit, command);
	struct words context = { 0 };

	words_add_values(&context, "setting", cache_inputs_variables(facts->profile, "variables"));
	words_add_values(&context, "program",
			 words_concat(WORDS(command->program, compiler), WORDS(files_find_program("as"))));
	add_processor(&context, command, compiler);
	if (toolkit)
		add_toolkit(&context, command, toolkit, profile_table(facts->profile, "inputs"));
	return context;
}

const char *cache_inputs_retargeting(const struct execution *execution)
{
	const struct move *move = &execution->move;

	if (!execution->lock_step_sm && !move->from_sm)
		return "";
	return text_format("%d %d %d %d", execution->lock_step_sm, move->from_sm, move->to_sm, (int)move->keep);
}

bool cache_inputs_shapes_depfile(const struct arg *arg)
{
	return arg->id == OPT_DEPFILE || arg->id == OPT_DEPFILE_TARGET ||
	       (arg->option && text_equal(arg->option->name, "-MP"));
}

static bool is_bare(const struct arg *arg)
{
	static const enum opt dropped[] = { OPT_OPTIONS_FILE, OPT_OUTPUT,       OPT_DEPFILE_NAME,
					    OPT_LIBRARY,      OPT_LINKER_FLAGS, OPT_LIBRARY_DIR,
					    OPT_RUN_ARGS,     OPT_RUN,          OPT_OUTPUT_DIR };

	for (size_t i = 0; i < COUNT(dropped); i++)
		if (arg->id == dropped[i])
			return false;
	return !cache_inputs_shapes_depfile(arg) &&
	       !(arg->typed.count && words_match(WORDS("-Wp,-M*", "-link", "--link"), arg->typed.at[0]));
}

struct step cache_inputs_bare_step(const struct step *step)
{
	const struct command *command = &step->command;
	struct words words = { 0 };

	EACH(arg, command->args)
		if (is_bare(arg))
			words_extend(&words, arg->typed);

	struct command bare = command_of(command->tool, command->program, words);
	struct inputs inputs = command_inputs(&bare);

	EACH(input, inputs)
		if (input->language == LANGUAGE_NONE)
			command_replace(&bare, input->arg, NO_WORDS);
	command_settle(&bare);
	return (struct step){ bare, words_concat(command_values(command, OPT_ENVIRONMENT), step->env) };
}

struct steps cache_inputs_source_steps(const struct step *bare)
{
	const struct command *command = &bare->command;
	struct words before = { 0 }, options = { 0 };
	struct steps steps = { 0 };

	EACH(arg, command->args)
		if (arg->id != OPT_INPUT)
			words_extend(&options, arg->typed);
	EACH(arg, command->args) {
		if (arg->id != OPT_INPUT) {
			words_extend(&before, arg->typed);
			continue;
		}

		struct words words = words_concat(words_concat(before, arg->typed), words_after(options, before.count));

		PUSH(&steps, (struct step){ command_of(command->tool, command->program, words), bare->env });
	}
	return steps;
}

struct words cache_inputs_folders(const struct command *command)
{
	return words_concat(command_values(command, OPT_INCLUDE_DIR), command_values(command, OPT_SYSTEM_INCLUDE_DIR));
}

static struct step listing_step(const struct step *step)
{
	static const enum opt phases[] = { OPT_COMPILE,     OPT_COMPILE_RELOCATABLE, OPT_PTX,         OPT_CUBIN,
					   OPT_FATBIN,      OPT_OTHER_IMAGE,         OPT_PREPROCESS,  OPT_ASSEMBLY,
					   OPT_SYNTAX_ONLY, OPT_DEPENDENCIES_ONLY,   OPT_DEVICE_LINK, OPT_ARCHIVE };
	struct step listing = { command_copy(&step->command), words_concat(step->env, WORDS("LC_ALL=C")) };
	struct command *command = &listing.command;

	if (command_find(command, OPT_COMPILE_RELOCATABLE))
		command_append(command, WORDS("-rdc=true"));
	for (size_t i = 0; i < COUNT(phases); i++)
		command_remove_all(command, phases[i]);
	command_append(command, WORDS("-M", "-MT", "x"));
	if (!os_traits.windows)
		command_append(command, tool_host_flags(command->tool, WORDS("-v")));
	return listing;
}

/* cl does not list its folders, and searches those of all the files that lead to an #include. */
static struct words microsoft_folders(struct words named, struct words read)
{
	struct words folders = words_concat(named, path_list(os_getenv("INCLUDE")));

	EACH(path, read)
		words_add_once(&folders, path_folder(*path));
	return folders;
}

/* Those that a flag or a variable names, in whatever way, as against the compiler's own. */
static struct words project_folders(struct words folders, const struct command *command)
{
	struct words words = words_concat(command_words(command), command_values(command, OPT_HOST_FLAGS));
	struct words named = words_concat(cache_inputs_folders(command), path_list(os_getenv("CPATH")));

	EACH(folder, folders)
		EACH(word, words)
			if (text_ends(*word, *folder))
				words_add_once(&named, *folder);
	return named;
}

struct walk {
	struct input_search *search;
	struct words folders;
	struct words named_folders;    /* those that the command names */
	struct words computed_folders; /* searched first for a name that no source spells out */
	bool with_unread;              /* follows the project's #include lines whatever conditions stand round them */
	struct map searched;
};

static void read_header(struct walk *walk, const char *path);

static void look_in(struct walk *walk, const char *folder, const char *name, enum watch kind, bool is_projects)
{
	const char *path = path_is_absolute(name) ? name : path_join(folder, name);

	if (!snapshot_watch(walk->search->snapshot, kind, path))
		return;
	if (is_projects && walk->with_unread)
		read_header(walk, path);
}

/* In every folder, not only up to the first that has it: #include_next goes on from there. */
static void search_for(struct walk *walk, const char *name, enum watch kind)
{
	if (map_add(&walk->searched, text_format("%c%s", kind, name)))
		EACH(folder, walk->folders)
			look_in(walk, *folder, name, kind, words_have(walk->named_folders, *folder));
}

static bool has_mark(const char *text, struct words marks)
{
	EACH(mark, marks)
		if (strstr(text, *mark))
			return true;
	return false;
}

static void read_header(struct walk *walk, const char *path)
{
	const char *text = snapshot_watch(walk->search->snapshot, WATCH_READ, path)
				   ? files_read_text(path, HEADER_LIMIT, NULL)
				   : NULL;

	if (!text)
		return;

	struct header_names names = cache_text_header_names(text);
	const char *beside = path_folder(path);

	walk->search->marked |= has_mark(text, walk->search->marks);
	if (names.computed)
		words_add_once(&walk->computed_folders, beside);
	EACH(name, names.angled)
		search_for(walk, *name, WATCH_PLACE);
	EACH(name, names.quoted) {
		look_in(walk, beside, *name, WATCH_PLACE, true);
		search_for(walk, *name, WATCH_PLACE);
	}
	EACH(name, names.tested) {
		look_in(walk, beside, *name, WATCH_TESTED, true);
		search_for(walk, *name, WATCH_TESTED);
	}
}

/* A name that came from a macro or a flag shows only in the path that it led to. gcc may have followed its links. */
static void search_for_unspelt(struct walk *walk, struct words read)
{
	struct words prefixes = walk->folders;

	EACH(folder, walk->folders)
		words_extend(&prefixes, WORDS(os_real_path(*folder)));
	words_add(&prefixes, "");
	EACH(path, read)
		EACH(prefix, prefixes) {
			const char *name = text_after(*path, path_join(*prefix, ""));

			if (!name || path_is_absolute(name))
				continue;
			search_for(walk, name, WATCH_PLACE);
			/* A program in the working folder may well be called `random` or `map`. */
			if (*path_suffix(name))
				EACH(folder, walk->computed_folders)
					look_in(walk, *folder, name, WATCH_PLACE, false);
		}
}

static void watch_context(struct walk *walk, struct words more_programs)
{
	struct input_search *search = walk->search;
	struct words programs = words_concat(words_values(search->context, "program"), more_programs);
	struct words headers = words_values(search->context, "header");

	EACH(program, programs)
		snapshot_watch(search->snapshot, search->after_failure ? WATCH_STAMP : WATCH_PROGRAM, *program);
	EACH(name, headers) {
		look_in(walk, ".", *name, WATCH_READ, false);
		search_for(walk, *name, WATCH_READ);
	}
}

static bool watch_headers(struct walk *walk, struct words read)
{
	struct snapshot *snapshot = walk->search->snapshot;

	EACH(path, read) {
		if (!snapshot_look_up(snapshot, *path))
			return false;
		read_header(walk, *path);
		/* gcc would use it in the header's place, without a word. */
		snapshot_watch(snapshot, WATCH_READ, text_format("%s.gch", *path));
	}
	search_for_unspelt(walk, read);
	return true;
}

bool cache_inputs_search(struct input_search *search, const struct step *step, struct execution execution)
{
	struct plan plan = { .main = listing_step(step), .execution = execution };
	const struct command *command = &step->command;
	struct os_result result;

	plan.execution.launcher = NO_WORDS;
	plan.execution.cache = NULL;
	if (!run_plan(&plan, (struct streams){ .capture = OS_CAPTURE_APART }, &result, NULL) || result.status)
		return false;

	struct preprocessor_report report = cache_text_report(result.err.at);
	struct words read = cache_text_prerequisites(result.out.at);
	struct words folders =
		os_traits.windows ? microsoft_folders(cache_inputs_folders(command), read) : report.folders;
	struct walk walk = { .search = search,
			     .folders = words_concat(folders, search->more_folders),
			     .named_folders = words_concat(project_folders(folders, command), search->more_folders),
			     .computed_folders = WORDS("."),
			     .with_unread = search->after_failure || *cache_inputs_retargeting(&execution) };

	if (!folders.count || !read.count)
		return false;
	search->marked |= has_mark(words_join(command_words(command), " "), search->marks);
	if (!watch_headers(&walk, words_concat(command_values(command, OPT_INPUT), read)))
		return false;
	watch_context(&walk, report.programs);
	return !search->snapshot->spoilt;
}
