/*
 * Starts two kinds of stage before they have all their inputs, and checks afterwards that it made no difference.
 *
 * cicc needs only a module id from the host front end, and can work one out itself.
 * The host compiler needs the device code only as data for the assembler, so it can compile to assembly without it.
 * It does need the kernels' stubs, which cicc finishes last. A second cicc, the scout, stops once it has those.
 */
#include "run/pipeline.h"

#include <string.h>

#include "files/files.h"

#define MODULE_ID "--module_id_file_name"
#define FATBIN "--embedded-fatbin="
#define STUBS "--stub_file_name"
/* Below this much preprocessed source, the host compile is too short to be worth a scout. */
#define LARGE_SOURCE (3 << 20)

static const char *contents(const char *path)
{
	struct bytes bytes;

	return path && os_read(path, SIZE_MAX, &bytes, NULL) ? bytes.at : NULL;
}

/* Each guess has a folder of its own, where files have the names that they have in the pipeline's. */
static const char *own_folder(const struct pipeline *pipeline, const struct stage *stage)
{
	return path_join(pipeline->folder, text_format("%d", (int)(stage - pipeline->stages.at)));
}

static const char *own_copy(const struct pipeline *pipeline, const struct stage *stage, const char *path)
{
	return path_join(own_folder(pipeline, stage), path_name(path));
}

static bool write_own(const struct pipeline *pipeline, const struct stage *stage, const char *path, const char *text)
{
	return text && os_write(own_copy(pipeline, stage, path), bytes_of(text), OS_WRITE_DATA, NULL);
}

/* The file that a guess stands or falls by: the module id, or the kernels' stubs. NULL for a host source. */
static const char *guessed_file(const struct pipeline *pipeline, const struct stage *stage)
{
	const struct stage *front_end = pipeline_find(pipeline, stage->unit, STAGE_FRONT_END);

	if (stage->kind == STAGE_CICC)
		return stage_value(stage, MODULE_ID);
	return front_end ? path_join(pipeline->folder, stage_value(front_end, STUBS)) : NULL;
}

/* With several targets, the host code takes its stubs from one. */
static const struct stage *stub_writer(const struct pipeline *pipeline, const struct stage *host)
{
	const struct stage *front_end = pipeline_find(pipeline, host->unit, STAGE_FRONT_END);

	EACH(stage, pipeline->stages)
		if (front_end && stage->kind == STAGE_CICC && stage->unit == host->unit && stage_value(stage, STUBS) &&
		    text_ends(stage_value(stage, STUBS), stage_value(front_end, STUBS)))
			return stage;
	return NULL;
}

static bool has_source(const struct stage *cicc)
{
	EACH(need, cicc->needs)
		if ((*need)->kind != STAGE_FRONT_END && !task_has_passed(&(*need)->task))
			return false;
	return true;
}

static bool may_run_ahead(const struct pipeline *pipeline, const struct stage *stage)
{
	return stage->kind == STAGE_HOST && pipeline->execution->host_may_run_ahead && words_have(stage->argv, "-c");
}

bool scout_is_useful(const struct pipeline *pipeline, const struct stage *stage)
{
	const struct stage *cicc = may_run_ahead(pipeline, stage) ? stub_writer(pipeline, stage) : NULL;
	struct os_file source;

	return cicc && pipeline->execution->cicc_may_scout && has_source(cicc) &&
	       pipeline_find(pipeline, stage->unit, STAGE_FRONT_END)->task.state == TASK_RUNNING &&
	       os_stat(cicc->input, &source) && source.size > LARGE_SOURCE;
}

static struct words with_own_files(const struct pipeline *pipeline, const struct stage *owner, const struct stage *cicc,
				   struct words options)
{
	struct words argv = cicc->argv;

	if (!os_make_folder(own_folder(pipeline, owner), true, NULL))
		return NO_WORDS;
	EACH(option, options) {
		const char *path = stage_value(cicc, *option);

		if (path)
			argv = stage_argv_with(argv, path, WORDS(own_copy(pipeline, owner, path)));
	}
	return stage_argv_with(argv, MODULE_ID, WORDS("--gen_module_id_file", MODULE_ID));
}

struct words scout_command(const struct pipeline *pipeline, const struct stage *stage)
{
	struct words outputs = WORDS(MODULE_ID, STUBS, "--gen_c_file_name", "--gen_device_file_name", "-o", "-olto");

	return stage_argv_with(with_own_files(pipeline, stage, stub_writer(pipeline, stage), outputs), MODULE_ID,
			       WORDS("--device-syntax-only", MODULE_ID));
}

static bool scout_has_stubs(const struct pipeline *pipeline, const struct stage *stage)
{
	const char *id = stage_value(stub_writer(pipeline, stage), MODULE_ID);

	return task_has_passed(&stage->scout) && text_equal(contents(id), contents(own_copy(pipeline, stage, id)));
}

bool guess_is_possible(const struct pipeline *pipeline, const struct stage *stage)
{
	if (stage->kind == STAGE_CICC)
		return has_source(stage) && pipeline_is_temporary(pipeline, stage->output);
	if (!may_run_ahead(pipeline, stage))
		return false;

	const struct stage *cicc = stub_writer(pipeline, stage);

	if (!cicc)
		return !pipeline_find(pipeline, stage->unit, STAGE_FATBINARY);
	return task_has_passed(&pipeline_find(pipeline, stage->unit, STAGE_FRONT_END)->task) &&
	       (task_has_passed(&cicc->task) || scout_has_stubs(pipeline, stage));
}

/* Stubs name their own file, so the scout's must be made to name the real one. */
static const char *early_stubs(const struct pipeline *pipeline, const struct stage *stage, const char *path)
{
	const char *scouted = scout_has_stubs(pipeline, stage) ? contents(own_copy(pipeline, stage, path)) : NULL;

	return scouted ? text_replace(scouted, own_folder(pipeline, stage), pipeline->folder) : contents(path);
}

/* What fatbinary writes: C, around assembly lines that hold the device code. */
struct embedding {
	const char *frame; /* the C, with the data and its length left to an included file */
	const char *data;
};

static struct embedding split_embedding(const char *text, const char *data_file)
{
	const char *data = text ? strstr(text, "\n\".quad ") : NULL, *end = data ? strstr(data, "\n\".text") : NULL;
	const char *length = end ? strstr(end, "fatbinData[") : NULL;

	if (!length || strpbrk(data_file, "\"\\\n"))
		return (struct embedding){ 0 };
	length += strlen("fatbinData[");
	return (struct embedding){
		text_format("%s\n\".include \\\"%s\\\"\\n\"%s%s", text_slice(text, (size_t)(data - text)), data_file,
			    text_slice(end, (size_t)(length - end)), length + strspn(length, "0123456789")),
		text_replace(text_replace(text_slice(data, (size_t)(end + 1 - data)), "\\n\"\n", "\n"), "\n\"", "\n"),
	};
}

static const char *data_file(const struct pipeline *pipeline, const struct stage *stage)
{
	return own_copy(pipeline, stage, "fatbin.s");
}

/* Given no images, fatbinary writes the same frame. */
static bool write_frame(const struct pipeline *pipeline, const struct stage *stage, const struct stage *fatbinary)
{
	const char *real = stage_value(fatbinary, FATBIN), *own = real ? own_copy(pipeline, stage, real) : NULL;
	struct words argv = { 0 };
	struct os_result result;

	if (!own)
		return false;
	EACH(word, fatbinary->argv)
		if (!words_match(WORDS("--image*", "--create=*", FATBIN "*"), *word))
			words_add(&argv, *word);
	words_add(&argv, text_format(FATBIN "%s", own));

	struct os_job job = stage_job(pipeline, fatbinary, argv);

	return os_run(&job, &result, NULL) && !result.status &&
	       write_own(pipeline, stage, real, split_embedding(contents(own), data_file(pipeline, stage)).frame);
}

static const char *assembly_file(const struct pipeline *pipeline, const struct stage *stage)
{
	return own_copy(pipeline, stage, "host.s");
}

static struct words begin_host(const struct pipeline *pipeline, const struct stage *stage)
{
	const struct stage *fatbinary = pipeline_find(pipeline, stage->unit, STAGE_FATBINARY);
	const char *guessed = guessed_file(pipeline, stage);
	struct words argv = { 0 };

	if (!os_make_folder(own_folder(pipeline, stage), true, NULL))
		return NO_WORDS;
	if (guessed && !(fatbinary && write_frame(pipeline, stage, fatbinary) &&
			 write_own(pipeline, stage, guessed, early_stubs(pipeline, stage, guessed)) &&
			 os_link(stage->input, own_copy(pipeline, stage, stage->input))))
		return NO_WORDS;
	for (size_t i = 0; i + 1 < stage->argv.count; i++)
		words_add(&argv, text_replace(stage->argv.at[i], pipeline->folder, own_folder(pipeline, stage)));
	words_add(&argv, assembly_file(pipeline, stage));
	return stage_argv_with(argv, "-c", WORDS("-S"));
}

struct words guess_begin(const struct pipeline *pipeline, const struct stage *stage)
{
	return stage->kind == STAGE_HOST ? begin_host(pipeline, stage)
					 : with_own_files(pipeline, stage, stage, WORDS(MODULE_ID));
}

bool guess_is_wrong(const struct pipeline *pipeline, const struct stage *stage)
{
	const char *real = guessed_file(pipeline, stage);
	struct os_file own, file;

	if (!real || !os_stat(own_copy(pipeline, stage, real), &own) || !own.size || !os_stat(real, &file))
		return false;
	return own.size != file.size ||
	       (stage->kind == STAGE_CICC && !text_equal(contents(real), contents(own_copy(pipeline, stage, real))));
}

static bool is_as_guessed(const struct pipeline *pipeline, const struct stage *stage, const char *path,
			  const char *real)
{
	return real && text_equal(real, contents(own_copy(pipeline, stage, path)));
}

static bool write_data(const struct pipeline *pipeline, const struct stage *stage, const struct stage *fatbinary)
{
	const char *path = stage_value(fatbinary, FATBIN), *data = data_file(pipeline, stage);
	struct embedding real = split_embedding(contents(path), data);

	return is_as_guessed(pipeline, stage, path, real.frame) && write_own(pipeline, stage, data, real.data);
}

bool guess_accept(const struct pipeline *pipeline, const struct stage *stage, struct words *rest)
{
	const struct stage *fatbinary = pipeline_find(pipeline, stage->unit, STAGE_FATBINARY);
	const char *guessed = guessed_file(pipeline, stage);

	if (stage->guess.result.signal || (guessed && !is_as_guessed(pipeline, stage, guessed, contents(guessed))))
		return false;
	if (stage->kind == STAGE_CICC) {
		*rest = NO_WORDS;
		return true;
	}
	/* The host compiler's errors name its input, so they come from a run on the real one. */
	if (stage->guess.result.status || (fatbinary && !write_data(pipeline, stage, fatbinary)))
		return false;
	*rest = stage->argv;
	rest->count -= 3;
	*rest = words_concat(*rest, WORDS("-x", "assembler", assembly_file(pipeline, stage), "-o", stage->output));
	return true;
}
