/* A repaired program must start without LD_LIBRARY_PATH, and must never find a stub. */
#include "rewrite/action.h"

#include "files/files.h"

static bool is_stub_folder(const char *folder)
{
	return text_equal(path_name(folder), "stubs");
}

/* The loader looks below /lib and /usr/lib by itself, but in /usr/local only if ld.so.conf says so. */
static bool is_system_folder(const struct link_line *line, const char *folder)
{
	EACH(system, line->system_folders)
		if (words_match(WORDS("/lib*", "/usr/lib*"), *system) && files_are_same(*system, folder))
			return true;
	return false;
}

/* Where the real library is at run time; NULL for one that comes with the driver. */
static const char *run_time_folder(struct rewrite *rw, const char *path)
{
	const char *real = os_real_path(path), *soname = real ? facts_object(rw->facts, path)->soname : NULL;

	if (!soname)
		return NULL;

	const char *folder = is_stub_folder(path_folder(real)) ? path_folder(path_folder(real)) : path_folder(real);

	return files_exist(path_join(folder, soname)) ? folder : NULL;
}

static void add_run_path(struct rewrite *rw)
{
	struct words folders = { 0 };
	struct link_line line;

	if (!plan_has_repair(rw->plan) || os_traits.windows || !rewrite_link_line(rw, &line))
		return;
	EACH(input, line.inputs) {
		bool shared = input->path && text_match("*.so*", path_name(input->path));
		const char *folder = shared && link_is_cuda_library(rw->facts->profile, link_input_name(input))
					     ? run_time_folder(rw, input->path)
					     : NULL;

		if (folder && !is_system_folder(&line, folder) &&
		    !words_have(command_linker_flags(rw->command), folder))
			words_add_once(&folders, folder);
	}
	EACH(folder, folders)
		command_append(rw->command, tool_linker_flags(rw->command->tool, WORDS("-rpath", *folder)));
	if (folders.count)
		rewrite_note(rw, CHANGE_SILENT, text_format("added the run path %s", rewrite_list(folders)));
}

const struct action run_path_actions[] = { { "add-run-path", add_run_path, PURPOSE_BUILD }, { 0 } };
