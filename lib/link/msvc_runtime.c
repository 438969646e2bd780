/* Which of Microsoft's four C runtimes a command or an object is for. */
#include "link/msvc.h"

#include "files/files.h"

const struct node *msvc_runtimes(const struct profile *profile)
{
	return node_get(profile_table(profile, "msvc"), "runtimes");
}

const struct node *msvc_runtime_with(const struct profile *profile, const char *key, const char *value)
{
	const struct node *runtimes = msvc_runtimes(profile);

	EACH_CHILD(runtime, runtimes)
		if (value && node_text(runtime, key) &&
		    text_equal(text_lower(node_text(runtime, key)), text_lower(value)))
			return runtime;
	return NULL;
}

const struct node *msvc_runtime_of_sources(const struct profile *profile, const struct command *command)
{
	struct command host = command_of(TOOL_CL, NULL, command_host_flags(command));
	const struct arg *flag = command_find(&host, OPT_CRT);

	if (!command_compiles(command))
		return NULL;
	return msvc_runtime_with(profile, "flag", flag ? text_format("/%s", flag->typed.at[0] + 1) : "/MT");
}

struct words msvc_guards(const struct object *object)
{
	struct words guards = { 0 };

	EACH(directive, object->directives)
		if (**directive && text_match("failifmismatch:*=*", text_lower(*directive + 1)))
			words_add(&guards, *directive + sizeof "/failifmismatch");
	return guards;
}

const struct node *msvc_runtime_of(const struct profile *profile, const struct object *object)
{
	const struct node *runtime =
		msvc_runtime_with(profile, "guard", words_value(msvc_guards(object), "RuntimeLibrary"));
	struct words libraries = msvc_default_libraries(object);

	EACH(library, libraries)
		if (!runtime)
			runtime = msvc_runtime_with(profile, "startup", path_stem(*library));
	return runtime;
}
