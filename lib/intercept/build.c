/* The arguments and the environment of a wrapped build. */
#include "intercept/intercept.h"

#include "detect/msvc.h"
#include "files/files.h"
#include "intercept/protocol.h"

/* nvwrap.cmake reads this from `nvwrap cmake -E environment`. */
#define NVCC_SHIM_VARIABLE "NVWRAP_BUILD_NVCC"

static const char *stand_ins(struct facts *facts)
{
	struct words hosts = WORDS("gcc", "g++", "cc", "c++", "clang", "clang++", "gfortran");
	struct words found = WORDS(facts_nvcc(facts) ? "nvcc" : NULL);

	EACH(host, hosts)
		if (files_find_program(*host))
			words_add(&found, *host);
	return text_format(":%s:", words_join(found, ":"));
}

/* An nvcc that is not on PATH stays off it unless the settings name it: a build may take its absence for a choice. */
static struct words search_path(struct build *build, struct facts *facts)
{
	struct words folders = shims_insert(intercept_path_entries());
	const char *nvcc = facts_nvcc(facts), *shim = nvcc ? shims_for_nvcc(nvcc) : NULL;

	words_add_value(&build->job.env, NVCC_SHIM_VARIABLE, shim ? shim : "");
	if (shim && facts->profile->settings.nvcc)
		return words_concat(WORDS(path_folder(shim)), folders);
	if (nvcc && !files_find_program("nvcc"))
		words_add(
			&build->advice,
			text_format("nvcc is not on PATH. If the build looks for it there, set NVWRAP_NVCC=%s", nvcc));
	return folders;
}

bool build_prepare(struct build *build, struct facts *facts, struct words argv, struct error *err)
{
	const struct profile *profile = facts->profile;

	msvc_set_up_build(facts, argv.at[0]);

	const char *program = files_find_program(argv.at[0]);

	if (!program)
		return error_set(err, "%s: %s", argv.at[0],
				 path_has_folder(argv.at[0]) && files_exist(argv.at[0]) ? "not an executable file"
											: "no such program");
	*build = (struct build){ .job = { .argv = words_concat(WORDS(program), words_after(argv, 1)),
					  .name = argv.at[0] } };
	if (words_have(profile->settings.disable, "all"))
		return true;

	struct words folders = search_path(build, facts), *env = &build->job.env;

	build->job.argv = configure_arguments(build->job.argv, folders);
	if (!platform_catch_paths(&build->job, &folders))
		words_add(&build->advice,
			  text_format(
				  "under %s, only the compilers that it finds on PATH are wrapped. If the build names "
				  "one by its path, put nvwrap in front of that",
				  argv.at[0]));
	if (os_getenv("PATH"))
		words_add_value(env, "PATH", words_join(folders, os_traits.list_separator));
	words_add_value(env, BUILD_STAND_INS, profile_rule(profile, "compiler-gone") ? stand_ins(facts) : "");
	words_add_value(env, BUILD_SDK_MAKE,
			profile_rule(profile, SDK_MAKE_RULE) ? files_shared("compat/sdk-make") : "");
	return true;
}
