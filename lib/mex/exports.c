/* What a MEX file shows to MATLAB, and whether MATLAB will load it. */
#include "mex/stages.h"

#include <string.h>

#define SCRIPT_FLAG "--version-script"
#define VERSION_NAME_LIMIT 32

static struct words exported_names(const struct mex_build *build)
{
	return words_concat(node_list(build->table, "entry_points"), node_list(build->matlab->era, "exports"));
}

static const char *matlab_map(const struct mex_build *build, const char *name)
{
	const char *folder =
		path_join(path_join(build->matlab->root, "extern/lib"), node_text(build->platform, "arch"));

	return name ? files_search(WORDS(folder), name) : NULL;
}

/* This MATLAB's own if it has one. lld refuses a plain name that nothing defines, so ours names each by a pattern. */
static const char *export_map(const struct mex_build *build, struct error *err)
{
	const char *name =
		node_text(node_get(build->matlab->era, "export_maps"), build->request.fortran ? "fortran" : "c");
	const char *own = path_join(build->scratch, "exports.map");
	struct words patterns = exported_names(build);

	if (text_equal(build->request.entry_point, "mexFunction") && matlab_map(build, name))
		return matlab_map(build, name);
	EACH(pattern, patterns)
		*pattern = text_format("[%c]%s;", **pattern, *pattern + 1);
	return os_write(own, bytes_of(text_format("{ global: %s local: *; };\n", words_join(patterns, " "))),
			OS_WRITE_DATA, err)
		       ? own
		       : NULL;
}

static const char *named_map(const struct command *link)
{
	struct words flags = command_linker_flags(link);

	for (size_t i = 0; i < flags.count; i++) {
		const char *rest = text_after(flags.at[i] + text_starts(flags.at[i], "--"), &SCRIPT_FLAG[1]);

		if (rest && (*rest == '=' || (!*rest && i + 1 < flags.count)))
			return *rest ? rest + 1 : flags.at[i + 1];
	}
	return NULL;
}

/* The flag and its file may be in one argument, or in two that follow each other. */
static void remove_map(struct command *link, const char *map)
{
	EACH(arg, link->args) {
		struct words flags = arg->id == OPT_LINKER_FLAGS ? arg_values(arg) : NO_WORDS, kept = { 0 };

		EACH(flag, flags)
			if (!text_match("-*version-script*", *flag) && !text_equal(*flag, map))
				words_add(&kept, *flag);
		if (kept.count < flags.count)
			command_replace(link, arg, tool_linker_flags(link->tool, kept));
	}
	command_settle(link);
}

static bool add_export_map(struct mex_build *build, struct error *err)
{
	struct command *link = &build->link.command;
	const char *named = named_map(link), *map = export_map(build, err);
	bool exists = named && files_exist(named);

	if (!map)
		return false;
	/* A map of the project's own stays. One of MATLAB's older ones would hide the API version. */
	if (exists && (files_are_same(named, map) || !text_match("*/extern/lib/*", named)))
		return true;
	if (!mex_amend(build, "mex-exports", named && !exists ? CHANGE_REPAIR : CHANGE_SILENT,
		       named ? text_format("replaced %s", named) : "exported only the entry points"))
		return true;
	remove_map(link, named);
	command_append(link, tool_linker_flags(link->tool, WORDS(SCRIPT_FLAG, map)));
	return true;
}

static void add_export_flags(struct mex_build *build)
{
	struct command *link = &build->link.command;
	const char *all = text_lower(words_join(command_words(link), " "));
	struct words names = WORDS(build->request.fortran ? "MEXFUNCTION" : build->request.entry_point), flags = { 0 };

	if (build->has_version_object)
		words_extend(&names, node_list(build->matlab->era, "exports"));
	EACH(name, names)
		if (!strstr(all, text_format("export:%s", text_lower(*name))) && !strstr(all, "/def:"))
			words_add(&flags, text_format("/EXPORT:%s", *name));
	if (flags.count &&
	    mex_amend(build, "mex-exports", CHANGE_SILENT, text_format("added %s", words_join(flags, " "))))
		command_append(link, tool_linker_flags(link->tool, flags));
}

bool mex_add_exports(struct mex_build *build, struct error *err)
{
	if (build->windows)
		add_export_flags(build);
	return build->windows || add_export_map(build, err);
}

bool mex_check_entry_point(const struct mex_build *build, struct error *err)
{
	const struct object *result = build->windows ? NULL : object_read(build->output);
	struct words names = node_list(build->table, "entry_points");

	if (!result || result->kind != OBJECT_SHARED || result->opaque ||
	    !profile_rule(&build->driver->profile, "mex-exports"))
		return true;
	EACH(name, names)
		if (words_have(result->defined, *name))
			return true;
	os_remove(build->output);
	return error_set(err,
			 "%s would not load: no input defines mexFunction as mex.h declares it. Check its parameters, "
			 "that it is not static, and that -fvisibility=hidden is not given [mex-exports]",
			 build->output);
}

/* A shared library lists the symbol versions that it needs, or has, as strings such as GLIBCXX_3.4.29. */
static struct words version_names(struct bytes data, struct words prefixes)
{
	struct words names = { 0 };

	for (size_t at = 0, length; at < data.size; at += length + 1) {
		const char *start = data.at + at, *end = memchr(start, 0, data.size - at);

		length = end ? (size_t)(end - start) : data.size - at;
		EACH(prefix, prefixes) {
			const char *number = end && length < VERSION_NAME_LIMIT ? text_after(start, *prefix) : NULL;

			if (number && *number && !number[strspn(number, "0123456789.")])
				words_add_once(&names, start);
		}
	}
	return names;
}

/* A version that the result needs and MATLAB's copy of the library lacks, or NULL. */
static const char *missing_version(const struct mex_build *build, const struct node *library)
{
	const char *path = files_search(WORDS(build->matlab->root), node_text(library, "file"));
	const struct object *result = path ? object_read(build->output) : NULL;
	struct bytes theirs;

	if (!result || !words_have(result->needed, path_name(path)) || !os_map(path, &theirs))
		return NULL;

	struct words prefixes = node_list(library, "versions"), needed = version_names(result->data, prefixes);
	struct words present = version_names(theirs, prefixes);

	EACH(name, needed)
		if (!words_have(present, *name))
			return *name;
	return NULL;
}

bool mex_avoid_newer_library(struct mex_build *build)
{
	const struct node *libraries = node_get(mex_rule_data(build, "mex-old-cxx-library"), "libraries");

	EACH_CHILD(library, libraries) {
		const char *version = build->windows ? NULL : missing_version(build, library);

		if (version && mex_edit(&build->link.command, library))
			return mex_note(build, "mex-old-cxx-library", CHANGE_REPAIR,
					text_format("linked %s statically, for %s",
						    path_name(node_text(library, "file")), version));
	}
	return false;
}
