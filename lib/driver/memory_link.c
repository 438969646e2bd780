/* What the failure of a link depends on. */
#include "driver/memory.h"

#include <string.h>

#include "files/files.h"
#include "link/link.h"

/* Larger libraries mostly belong to a toolkit or the system, and are not worth reading. */
#define LIBRARY_LIMIT (16 << 20)

struct watcher {
	struct snapshot *snapshot;
	struct facts *facts;
	struct link_line line;
	const char *scratch; /* files in here are made by the plan itself */
};

static void watch_library(struct watcher *watcher, const char *name);

/* A shared library, or a script in its place, brings in others. */
static void watch_file(struct watcher *watcher, const char *path)
{
	struct os_file file;
	bool is_huge = os_stat(path, &file) && file.size > LIBRARY_LIMIT && text_starts(path_name(path), "lib");

	if (path_is_within(path, watcher->scratch) ||
	    !snapshot_watch(watcher->snapshot, is_huge ? WATCH_STAMP : WATCH_OBJECT, path) || is_huge ||
	    !strstr(path_name(path), ".so"))
		return;

	struct words needed = facts_object(watcher->facts, path)->needed;

	EACH(name, needed) {
		if (path_is_absolute(*name)) {
			watch_file(watcher, *name);
		} else if (text_starts(*name, "-l")) {
			watch_library(watcher, *name + strlen("-l"));
		} else {
			watch_file(watcher, path_join(path_folder(path), *name));
			watch_library(watcher, text_format(":%s", *name));
		}
	}
}

static void watch_library(struct watcher *watcher, const char *name)
{
	struct words files =
		*name == ':' ? WORDS(name + 1) : WORDS(text_format("lib%s.so", name), text_format("lib%s.a", name));

	EACH(folder, watcher->line.folders)
		EACH(file, files)
			watch_file(watcher, path_join(*folder, *file));
}

/* Scripts, version scripts and lists of symbols. */
static void watch_named_files(struct watcher *watcher, const struct command *command)
{
	struct words flags = words_concat(command_linker_flags(command), command_host_flags(command));
	struct words outputs = command_outputs(command);

	EACH(flag, flags) {
		const char *equals = strchr(*flag, '='), *script = text_after(*flag, "-T");
		const char *path = equals ? equals + 1 : script ? script : *flag + (**flag == '@');

		if (!words_have(outputs, path) && files_exist(path))
			watch_file(watcher, path);
	}
}

bool memory_watch_link(struct snapshot *snapshot, const struct command *command, struct facts *facts)
{
	struct watcher watcher = { .snapshot = snapshot, .facts = facts, .scratch = files_scratch("", NULL) };

	if (os_traits.windows || !watcher.scratch || !link_line_read(&watcher.line, command, facts))
		return false;

	struct words programs = words_concat(WORDS(watcher.line.compiler), WORDS(files_find_program("ld")));

	EACH(program, programs)
		snapshot_watch(snapshot, WATCH_STAMP, *program);
	EACH(input, watcher.line.inputs) {
		if (input->library)
			watch_library(&watcher, input->library);
		else if (!input->is_source && input->path)
			watch_file(&watcher, input->path);
	}
	watch_named_files(&watcher, command);
	return true;
}
