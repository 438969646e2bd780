/* The link of a MEX build: the user's inputs, MATLAB's libraries and the CUDA runtime. */
#include "mex/stages.h"

#include <string.h>

#include "link/link.h"

/* The variables that hold the libraries of the languages in use. Objects alone count as C. */
static const char *language_libraries(const struct mex_build *build)
{
	const struct mex_request *request = &build->request;
	struct words names = { 0 };

	for (enum language language = LANGUAGE_C; language <= LANGUAGE_FORTRAN; language++) {
		bool asked = language == LANGUAGE_C     ? !request->sources.count
			     : language == LANGUAGE_CXX ? request->cxx
							: language == LANGUAGE_FORTRAN && request->fortran;
		struct words more = text_split(node_text(mex_recipe(build, language_name(language)), "libraries"), " ");

		EACH(name, more)
			if (asked || mex_has_language(&build->request, language))
				words_add_once(&names, *name);
	}
	return words_join(names, " ");
}

static struct words library_words(const struct command *link, const char *name)
{
	return link->tool == TOOL_LINK ? WORDS(text_format("%s.lib", name))
				       : option_words(link->tool, OPT_LIBRARY, name);
}

/* On Windows mex takes -lfoo for foo.lib or libfoo.lib. */
static const char *windows_library(const struct mex_build *build, const char *name)
{
	struct words folders = words_concat(build->matlab->library_dirs, path_list(os_getenv("LIB")));

	EACH(word, build->request.link_words)
		if (text_starts(*word, "-L"))
			words_add(&folders, *word + 2);
	if (text_ends(text_lower(name), ".lib"))
		name = text_slice(name, strlen(name) - strlen(".lib"));
	if (!files_search(folders, text_format("%s.lib", name)) &&
	    files_search(folders, text_format("lib%s.lib", name)))
		return text_format("lib%s", name);
	return name;
}

static struct words user_inputs(const struct mex_build *build)
{
	const struct command *link = &build->link.command;
	struct words words = { 0 };

	EACH(word, build->request.link_words) {
		if (text_starts(*word, "-L"))
			words_extend(&words, tool_path_option(link->tool, OPT_LIBRARY_DIR, *word + 2));
		else if (text_starts(*word, "-l"))
			words_extend(&words, library_words(link, build->windows ? windows_library(build, *word + 2)
										: *word + 2));
		else if (text_starts(*word, "-Wl,"))
			words_extend(&words, tool_linker_flags(link->tool, text_split(text_after(*word, "-Wl,"), ",")));
		else
			words_add(&words, *word);
	}
	return words;
}

/* The argument that names a library, in any of the ways that a linker takes; or NULL. */
static struct arg *find_library(const struct command *link, const char *pattern)
{
	struct words files = WORDS(text_format("%s.lib", pattern), text_format("lib%s.so*", pattern),
				   text_format("lib%s.a", pattern));

	EACH(file, files)
		*file = text_lower(*file);
	EACH(arg, link->args)
		if ((arg->id == OPT_LIBRARY && text_match(pattern, arg->value)) ||
		    (arg->value && (arg->id == OPT_INPUT || arg->id == OPT_LIBRARY) &&
		     words_match(files, text_lower(path_name(arg->value + (*arg->value == ':'))))))
			return arg;
	return NULL;
}

static bool names_folder(const struct command *link, const char *folder)
{
	struct words named = command_values(link, OPT_LIBRARY_DIR);

	EACH(other, named)
		if (files_are_same(*other, folder))
			return true;
	return false;
}

static void add_folders(struct command *link, struct words folders)
{
	EACH(folder, folders)
		if (!names_folder(link, *folder))
			command_append(link, tool_path_option(link->tool, OPT_LIBRARY_DIR, *folder));
}

static void replace_gpu_library(struct mex_build *build)
{
	struct words names = node_list(build->platform, "gpu_libraries");
	struct command *link = &build->link.command;
	const char *ours = build->matlab->gpu_library;

	EACH(name, names) {
		struct arg *arg = matlab_library(build->matlab, *name) ? NULL : find_library(link, *name);

		if (!arg || (arg->id == OPT_INPUT && files_exist(arg->value)) ||
		    !mex_note(build, "mex-gpu-library", CHANGE_REPAIR,
			      ours ? text_format("linked %s in place of %s", ours, *name)
				   : text_format("removed %s", *name)))
			continue;
		command_replace(link, arg, ours ? library_words(link, ours) : NO_WORDS);
		command_settle(link);
	}
}

/* The libraries of gpuArray and of the C++ API: linked where they are installed, and loaded only if they are used. */
static void add_optional_libraries(struct mex_build *build)
{
	struct words names =
		words_concat(WORDS(build->matlab->gpu_library), node_list(build->platform, "cxx_api_libraries"));
	struct command *link = &build->link.command;
	struct words words = { 0 };

	EACH(name, names)
		if (matlab_library(build->matlab, *name) && !find_library(link, *name))
			words_extend(&words, library_words(link, *name));
	if (!words.count ||
	    !mex_amend(build, "mex-matlab-libraries", CHANGE_SILENT, text_format("added %s", words_join(words, " "))))
		return;
	if (link->tool == TOOL_GCC)
		words = words_concat(words_concat(WORDS("-Wl,--push-state,--as-needed"), words),
				     WORDS("-Wl,--pop-state"));
	add_folders(link, build->matlab->library_dirs);
	command_append(link, words);
}

static void add_matlab_libraries(struct mex_build *build)
{
	struct words names = node_list(build->platform, "libraries"), words = { 0 };
	struct command *link = &build->link.command;
	const char *folder = build->matlab->library_dirs.count ? build->matlab->library_dirs.at[0] : NULL;

	/* First, so that no other MATLAB's libraries are found. */
	if (folder && !names_folder(link, folder) &&
	    mex_amend(build, "mex-matlab-libraries", CHANGE_REPAIR, text_format("searched %s", folder)))
		command_prepend(link, tool_path_option(link->tool, OPT_LIBRARY_DIR, folder));
	if (folder && !build->windows && build->options.format == MEX_BUILT_IN)
		command_append(link, tool_linker_flags(link->tool, WORDS("-rpath-link", folder)));
	EACH(name, names)
		if (!find_library(link, *name))
			words_extend(&words, library_words(link, *name));
	if (words.count &&
	    mex_amend(build, "mex-matlab-libraries", CHANGE_SILENT, text_format("added %s", words_join(words, " "))))
		command_append(link, words);
	replace_gpu_library(build);
	add_optional_libraries(build);
}

/* From Octave 10 the MEX functions are in a library that only MEX files load. */
static void add_octave_library(struct mex_build *build)
{
	const char *name = node_text(build->matlab->era, "library"),
		   *path = name ? matlab_library(build->matlab, name) : NULL;
	struct command *link = &build->link.command;

	mex_apply_rule(build, "mex-for-octave", link);
	if (path && mex_amend(build, "mex-for-octave", CHANGE_REPAIR, text_format("added %s", path)))
		command_append(link, tool_linker_flags(link->tool, WORDS(path, "-rpath", path_folder(path))));
}

/* The import library is of no use to anyone, and would be left beside the result. */
static void add_output(struct mex_build *build)
{
	struct command *link = &build->link.command;

	if (link->tool == TOOL_LINK &&
	    !words_match(WORDS("*implib:*"), text_lower(words_join(command_words(link), " "))))
		command_append(link, WORDS(text_format("/IMPLIB:%s", path_join(build->scratch, "import.lib"))));
	command_append(link, option_words(link->tool, OPT_OUTPUT, build->output));
}

bool mex_add_link(struct mex_build *build, struct error *err)
{
	struct command *link = &build->link.command;

	if (!mex_read_step(build, "link", language_libraries(build), &build->link, err))
		return false;
	EACH(arg, link->args)
		if (arg->id == OPT_INPUT && text_equal(arg->value, MEX_INPUTS))
			command_replace(link, arg, words_concat(build->objects, user_inputs(build)));
	command_settle(link);
	mex_apply_rule(build, "mex-64-bit", link);
	if (mex_is_native(build))
		(build->matlab->is_octave ? add_octave_library : add_matlab_libraries)(build);
	add_output(build);
	return mex_add_exports(build, err);
}

static const char *toolkit_file(const struct mex_build *build, const struct toolkit *toolkit, const char *name)
{
	return files_search(toolkit->library_dirs, text_format(build->windows ? "%s.lib" : "lib%s.a", name));
}

/* The static one, as mexcuda links: it needs no finding, and cannot be confused with the copy that MATLAB has loaded.
 */
static void add_static_runtime(struct mex_build *build, const struct toolkit *toolkit)
{
	struct command *link = &build->link.command;
	struct words names = build->windows ? WORDS("cudart_static") : WORDS("cudart_static", "dl", "rt", "pthread");
	bool wanted = mex_has_language(&build->request, LANGUAGE_CUDA) || build->options.format == MEX_BUILT_IN;

	if (!wanted || link->tool == TOOL_NVCC || find_library(link, "cudart*") ||
	    !toolkit_file(build, toolkit, names.at[0]) ||
	    !mex_amend(build, "mex-cuda-runtime", CHANGE_REPAIR, "added cudart_static"))
		return;
	EACH(name, names)
		command_append(link, library_words(link, *name));
}

/* Another toolkit's runtime, such as the one in an old MATLAB, would link and then fail when the file is loaded. */
static void replace_other_runtime(struct mex_build *build, const struct toolkit *toolkit)
{
	struct command *link = &build->link.command;
	const char *file = build->windows ? "cudart.lib" : "libcudart.so",
		   *ours = files_search(toolkit->library_dirs, file);
	struct arg *arg = find_library(link, "cudart");

	if (!arg || !ours || !mex_has_language(&build->request, LANGUAGE_CUDA))
		return;

	bool is_path = arg->id == OPT_INPUT && path_has_folder(arg->value);
	const char *named = is_path ? arg->value : files_search(command_values(link, OPT_LIBRARY_DIR), file);

	if (!named || files_are_same(ours, named) ||
	    !mex_note(build, "mex-cuda-runtime", CHANGE_REPAIR, text_format("linked %s in place of %s", ours, named)))
		return;
	command_replace(link, arg, WORDS(ours));
	command_settle(link);
}

static void add_run_paths(struct mex_build *build)
{
	struct command *link = &build->link.command;
	struct command resolved;
	struct link_line line;
	struct call call = { link->tool, link->program, command_words(link), NULL };

	if (!call_prepare(build->driver, &call, &resolved, NULL) ||
	    !link_line_read(&line, &resolved, &build->driver->facts))
		return;

	struct words folders = link_run_paths(&line, link, &build->driver->facts);

	EACH(folder, folders)
		if (mex_amend(build, "mex-run-path", CHANGE_SILENT, text_format("added the run path %s", *folder)))
			command_append(link, tool_linker_flags(link->tool, WORDS("-rpath", *folder)));
}

void mex_add_runtime(struct mex_build *build)
{
	const struct toolkit *toolkit = mex_is_native(build) ? facts_toolkit(&build->driver->facts) : NULL;
	struct command *link = &build->link.command;

	if (!toolkit)
		return;
	add_static_runtime(build, toolkit);
	replace_other_runtime(build, toolkit);
	if (find_library(link, "cu*") || find_library(link, "n*")) {
		struct command wider = command_copy(link);

		add_folders(&wider, words_concat(toolkit->library_dirs, toolkit->stub_dirs));
		if (wider.args.count > link->args.count &&
		    mex_amend(build, "mex-cuda-runtime", CHANGE_SILENT, "searched the toolkit's library folders"))
			*link = wider;
	}
	if (!build->windows)
		add_run_paths(build);
}
