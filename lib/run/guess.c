/*
 * Starts two kinds of stage before they have all their inputs, and checks afterwards that it made no difference.
 *
 * cicc needs only a module id from the host front end, and can work one out itself.
 * The host compiler needs the device code only as data for the assembler, so it can compile to assembly without it.
 */
#include "run/pipeline.h"

#include <string.h>

#include "files/files.h"

#define MODULE_ID "--module_id_file_name"
#define FATBIN "--embedded-fatbin="
#define STUB_END "#pragma GCC diagnostic pop\n"
#define NO_LINKED_OBJECTS "#define NUM_PRELINKED_OBJECTS 0\n"

static const char *contents(const char *path)
{
	struct bytes bytes;

	return path && os_read(path, SIZE_MAX, &bytes, NULL) ? bytes.at : NULL;
}

static bool has_passed(const struct stage *stage)
{
	return stage->task.state == TASK_DONE && !stage->task.result.status;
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

/* The file that a guess stands or falls by: the module id, the kernels' stubs or a link's list of objects. */
static const char *guessed_file(const struct pipeline *pipeline, const struct stage *stage)
{
	const struct stage *front_end = pipeline_find(pipeline, stage->unit, STAGE_FRONT_END);
	const struct stage *nvlink = pipeline_find(pipeline, stage->unit, STAGE_NVLINK);

	if (stage->kind == STAGE_CICC)
		return stage_value(stage, MODULE_ID);
	if (front_end)
		return path_join(pipeline->folder, stage_value(front_end, "--stub_file_name"));
	return nvlink ? stage_value(nvlink, "--register-link-binaries=") : NULL;
}

/* cicc writes the stubs as soon as it has parsed the source, long before it ends. */
static bool stubs_are_written(const char *path)
{
	struct bytes stubs;
	size_t length = strlen(STUB_END);

	return os_map(path, &stubs) && stubs.size > length && !memcmp(stubs.at + stubs.size - length, STUB_END, length);
}

bool guess_is_possible(const struct pipeline *pipeline, const struct stage *stage)
{
	if (stage->kind == STAGE_CICC) {
		EACH(need, stage->needs)
			if ((*need)->kind != STAGE_FRONT_END && !has_passed(*need))
				return false;
		return pipeline_is_temporary(pipeline, stage->output);
	}
	if (stage->kind != STAGE_HOST || !pipeline->execution->host_may_run_ahead || !words_have(stage->argv, "-c"))
		return false;

	const struct stage *front_end = pipeline_find(pipeline, stage->unit, STAGE_FRONT_END);

	if (front_end)
		return has_passed(front_end) && stubs_are_written(guessed_file(pipeline, stage));
	if (pipeline_find(pipeline, stage->unit, STAGE_NVLINK))
		return !command_is_relocatable(pipeline->command);
	return !pipeline_find(pipeline, stage->unit, STAGE_FATBINARY);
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
	bool generated = pipeline_is_temporary(pipeline, stage->input);
	struct words argv = { 0 };

	if ((fatbinary && !write_frame(pipeline, stage, fatbinary)) ||
	    (guessed && !write_own(pipeline, stage, guessed, generated ? contents(guessed) : NO_LINKED_OBJECTS)) ||
	    (generated && !os_link(stage->input, own_copy(pipeline, stage, stage->input))))
		return NO_WORDS;
	for (size_t i = 0; i + 1 < stage->argv.count; i++)
		words_add(&argv, text_replace(stage->argv.at[i], pipeline->folder, own_folder(pipeline, stage)));
	words_add(&argv, assembly_file(pipeline, stage));
	return stage_argv_with(argv, "-c", WORDS("-S"));
}

struct words guess_begin(const struct pipeline *pipeline, const struct stage *stage)
{
	if (!os_make_folder(own_folder(pipeline, stage), true, NULL))
		return NO_WORDS;
	if (stage->kind == STAGE_HOST)
		return begin_host(pipeline, stage);

	const char *id = stage_value(stage, MODULE_ID);

	return stage_argv_with(stage_argv_with(stage->argv, id, WORDS(own_copy(pipeline, stage, id))), MODULE_ID,
			       WORDS("--gen_module_id_file", MODULE_ID));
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
