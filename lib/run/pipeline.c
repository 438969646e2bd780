/* Reads the listing of `nvcc --dryrun`. It is no stable interface, so whatever is unfamiliar fails the whole. */
#include "run/pipeline.h"

#include <string.h>

#include "args/quoting.h"
#include "files/files.h"

#define FILTER "-- Filter Dependencies --"
#define ARCHIVER_QUERY " -print-prog-name=ar`\""

static const struct {
	const char *name;
	enum stage_kind kind;
} toolkit_programs[] = {
	{ "cudafe++", STAGE_FRONT_END },  { "cicc", STAGE_CICC },     { "ptxas", STAGE_PTXAS },
	{ "fatbinary", STAGE_FATBINARY }, { "nvlink", STAGE_NVLINK },
};

struct stage *pipeline_find(const struct pipeline *pipeline, int unit, enum stage_kind kind)
{
	EACH(stage, pipeline->stages)
		if (stage->unit == unit && stage->kind == kind)
			return stage;
	return NULL;
}

bool pipeline_is_temporary(const struct pipeline *pipeline, const char *path)
{
	return path && path_is_within(path, pipeline->folder);
}

const char *stage_value(const struct stage *stage, const char *option)
{
	bool glued = text_ends(option, "=");

	for (size_t i = stage->argv.count; i-- > 1;) {
		if (glued && text_starts(stage->argv.at[i], option))
			return text_after(stage->argv.at[i], option);
		if (!glued && text_equal(stage->argv.at[i - 1], option))
			return stage->argv.at[i];
	}
	return NULL;
}

struct words stage_argv_with(struct words argv, const char *old, struct words words)
{
	struct words edited = { 0 };

	EACH(word, argv)
		words_extend(&edited, text_equal(*word, old) ? words : WORDS(*word));
	return edited;
}

/* Whether a shell would do more with the text than split it and take the quotes off. */
static bool needs_shell(const char *text)
{
	char quote = 0;

	for (const char *c = text; *c; c++) {
		const char *special = quote ? "$`" : c == text || c[-1] == ' ' ? "$`|&;<>()*?[{#~" : "$`|&;<>()*?[{";

		if (quote ? *c == quote : *c == '"' || *c == '\'')
			quote = (char)(quote ? 0 : *c);
		else if (quote != '\'' && (*c == '\\' ? !*++c : strchr(special, *c) != NULL))
			return true;
	}
	return quote;
}

static const char *find_program(const struct pipeline *pipeline, const char *name)
{
	struct words folders = path_has_folder(name) ? WORDS("") : path_list(words_value(pipeline->variables, "PATH"));

	EACH(folder, folders)
		if (files_is_program(path_join(*folder, name)))
			return path_join(*folder, name);
	return NULL;
}

/* No words if the text needs a shell. */
static struct words read_command(const struct pipeline *pipeline, const char *text)
{
	struct words argv = needs_shell(text) ? NO_WORDS : quoting_split_shell(text);
	const char *program = argv.count ? find_program(pipeline, argv.at[0]) : NULL;

	if (program)
		argv.at[0] = program;
	return argv;
}

static const char *ask_for_archiver(const struct pipeline *pipeline, const char *compiler)
{
	struct os_job job = { .argv = read_command(pipeline, text_format("%s -print-prog-name=ar", compiler)),
			      .env = pipeline->env,
			      .capture = OS_CAPTURE_APART };
	struct os_result result;

	return job.argv.count && os_run(&job, &result, NULL) && !result.status ? text_trim(result.out.at) : NULL;
}

/* nvcc has the shell work out the names of two programs. */
static const char *with_program_named(const struct pipeline *pipeline, const char *line)
{
	const char *rest = text_after(line, "\"$CICC_PATH/cicc\""),
		   *folder = words_value(pipeline->variables, "CICC_PATH");
	const char *query = text_starts(line, "\"`") ? strstr(line, ARCHIVER_QUERY) : NULL;
	const char *archiver =
		query ? ask_for_archiver(pipeline, text_slice(line + 2, (size_t)(query - line - 2))) : NULL;

	if (rest && folder)
		return text_format("%s%s", text_shell_quote(path_join(folder, "cicc")), rest);
	return archiver ? text_format("%s%s", text_shell_quote(archiver), query + strlen(ARCHIVER_QUERY)) : line;
}

/* The host compiler is known by the "-E -x" or "-c -x" that nvcc gives it. */
static const char *host_mode(struct words argv)
{
	for (size_t i = 1; i + 1 < argv.count; i++)
		if (text_equal(argv.at[i + 1], "-x") && words_have(WORDS("-E", "-c"), argv.at[i]))
			return argv.at[i];
	return NULL;
}

static const char *input_of(const struct stage *stage)
{
	size_t i = stage->argv.count - 1;

	while (stage->output && i > 1 && !text_equal(stage->argv.at[i], "-o"))
		i--;
	return stage->argv.at[stage->output ? i - 1 : i];
}

static const char *preprocessed_input(const struct stage *stage)
{
	EACH(word, stage->argv)
		if (text_ends(*word, ".ii"))
			return *word;
	return stage->input;
}

static bool classify(const struct pipeline *pipeline, struct stage *stage)
{
	const char *mode = host_mode(stage->argv);

	stage->output = stage_value(stage, "-o");
	stage->input = input_of(stage);
	for (size_t i = 0; i < COUNT(toolkit_programs); i++)
		if (text_equal(path_name(stage->argv.at[0]), toolkit_programs[i].name)) {
			stage->kind = toolkit_programs[i].kind;
			stage->input = preprocessed_input(stage);
			return true;
		}
	if (mode)
		stage->kind = text_equal(mode, "-c") || text_ends(stage->input, ".cudafe1.cpp") ? STAGE_HOST
												: STAGE_PREPROCESS;
	else if (words_have(stage->argv, "-Wl,--start-group") || command_phase(pipeline->command) == PHASE_ARCHIVE)
		stage->kind = STAGE_LINK;
	else
		stage->kind = STAGE_PROGRAM;
	return stage->kind == STAGE_PROGRAM ? command_find(pipeline->command, OPT_RUN) != NULL
					    : files_is_program(stage->argv.at[0]);
}

/* The later stages of nvwrap's work take these for granted. */
static bool has_usual_shape(const struct stage *stage)
{
	struct words argv = stage->argv;

	switch (stage->kind) {
	case STAGE_FRONT_END:
		return stage_value(stage, "--stub_file_name");
	case STAGE_CICC:
		return stage->output && stage_value(stage, "-arch");
	case STAGE_PREPROCESS:
	case STAGE_HOST:
		return stage->output ? argv.count > 5 && stage->output == argv.at[argv.count - 1]
				     : !words_have(argv, "-c");
	default:
		return true;
	}
}

static bool read_stage(const struct pipeline *pipeline, const char *line, struct stage *stage)
{
	*stage = (struct stage){ .line = line };
	if (text_starts(line, "rm ")) {
		stage->kind = STAGE_REMOVE;
		stage->output = text_after(line, "rm ");
		return true;
	}
	if (text_equal(line, FILTER) || text_starts(line, FILTER " > ")) {
		stage->kind = STAGE_DEPENDENCIES;
		stage->output = text_after(line, FILTER " > ");
		return true;
	}
	stage->argv = read_command(pipeline, with_program_named(pipeline, line));
	return stage->argv.count && classify(pipeline, stage) && has_usual_shape(stage);
}

static int unit_of(const struct pipeline *pipeline, const struct stage *stage)
{
	if (!pipeline->stages.count)
		return 0;

	const struct stage *last = &pipeline->stages.at[pipeline->stages.count - 1];
	const struct stage *first = pipeline_find(pipeline, last->unit, STAGE_PREPROCESS);
	bool other_source = stage->kind == STAGE_PREPROCESS && !(first && text_equal(first->input, stage->input));

	return last->unit + (last->kind == STAGE_HOST || other_source);
}

static bool is_assignment(const char *text)
{
	const char *end = text + text_name_length(text);

	return end > text && *end == '=';
}

static bool read_line(struct pipeline *pipeline, const char *line)
{
	const char *text = text_after(line, "#$ ");
	struct stage stage;

	if (!text && !pipeline->stages.count && text_starts(line, "nvcc warning")) {
		pipeline->warnings = text_format("%s%s\n", pipeline->warnings, line);
	} else if (text && !pipeline->stages.count && is_assignment(text)) {
		words_add(&pipeline->variables, text);
	} else if (text && read_stage(pipeline, text, &stage)) {
		stage.unit = unit_of(pipeline, &stage);
		PUSH(&pipeline->stages, stage);
	} else {
		return !*line;
	}
	return true;
}

bool pipeline_parse(struct pipeline *pipeline, const char *listing, struct error *err)
{
	struct words lines = text_lines(listing);

	pipeline->warnings = "";
	EACH(line, lines)
		if (!read_line(pipeline, *line))
			return error_set(
				err, "nvcc has a step that is unknown, or holds text for a shell to expand: %s", *line);
	return pipeline->stages.count || error_set(err, "nvcc lists no steps");
}
