/* Where a program must look for its CUDA libraries when it starts. It must never find a stub. */
#include "link/link.h"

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
static const char *run_time_folder(struct facts *facts, const char *path)
{
	const char *real = os_real_path(path), *soname = real ? facts_object(facts, path)->soname : NULL;

	if (!soname)
		return NULL;

	const char *folder = is_stub_folder(path_folder(real)) ? path_folder(path_folder(real)) : path_folder(real);

	return files_exist(path_join(folder, soname)) ? folder : NULL;
}

/* A library that was added for its symbols need not be one that the profile lists. */
static bool is_from_toolkit(struct facts *facts, const struct link_input *input)
{
	struct words folders = facts->toolkit ? facts->toolkit->library_dirs : NO_WORDS;

	EACH(folder, folders)
		if (files_are_same(*folder, path_folder(input->path)))
			return true;
	return link_is_cuda_library(facts->profile, link_input_name(input));
}

struct words link_run_paths(const struct link_line *line, const struct command *command, struct facts *facts)
{
	struct words folders = { 0 }, named = command_linker_flags(command);

	EACH(input, line->inputs) {
		bool wanted =
			input->path && text_match("*.so*", path_name(input->path)) && is_from_toolkit(facts, input);
		const char *folder = wanted ? run_time_folder(facts, input->path) : NULL;

		if (folder && !is_system_folder(line, folder) && !words_have(named, folder))
			words_add_once(&folders, folder);
	}
	return folders;
}
