/* Build systems ask what exists by compiling small files, which they name and place in ways of their own. */
#include "driver/driver.h"

#include "files/files.h"

#define SOURCE_LIMIT (64 << 10)

/* The checks that a compiler works at all, which are repaired like any build. */
#define WORKS_CHECKS                                                                                                   \
	"*CMake*CompilerId*", "*CMake*CompilerABI*", "*test*Compiler.*", "*CMakeFiles/cmTC_*.dir/main.cu.o*",          \
		"*sanitycheck*", "*sanity_check*"
#define CMAKE_CHECKS "*CMakeFiles/cmTC_*", "cmTC_*", "*/CMakeFiles/CMakeTmp*", "*/CMakeFiles/CMakeScratch/*"
#define OTHER_CHECKS "conftest", "conftest.*", "*/conftest", "*/conftest.*", "*/meson-private/tmp*", "/dev/null"

static bool any_matches(struct words files, struct words patterns)
{
	EACH(file, files)
		if (words_match(patterns, *file))
			return true;
	return false;
}

/* autoconf's first link names no output, and its next writes conftest.out when run. */
static bool is_autoconf_works_check(const struct command *command, struct words inputs)
{
	if (command_phase(command) != PHASE_LINK || !inputs.count || !text_starts(inputs.at[0], "conftest."))
		return false;

	const char *source = files_read_text(inputs.at[0], SOURCE_LIMIT, NULL);

	return !command_find(command, OPT_OUTPUT) || (source && text_match("*conftest.out*", source));
}

/* CMake spells the project's own targets in one way; any other retired target is the flag under test. */
static bool has_only_project_targets(const struct command *command)
{
	EACH(arg, command->args)
		if ((arg->id == OPT_ARCH || arg->id == OPT_GENCODE) &&
		    !text_match("--generate-code=arch=compute_*,code=[*]", arg->typed.at[0]))
			return false;
	return command_find(command, OPT_GENCODE);
}

enum purpose probe_purpose(const struct command *command)
{
	struct words inputs = command_values(command, OPT_INPUT);
	struct words files = words_concat(command_values(command, OPT_OUTPUT), inputs);

	/* No check has more than a few files. */
	if (files.count > 32)
		return PURPOSE_BUILD;
	if (any_matches(files, WORDS(WORKS_CHECKS)) || is_autoconf_works_check(command, inputs))
		return PURPOSE_BUILD;
	if (any_matches(files, WORDS(CMAKE_CHECKS)))
		return has_only_project_targets(command) ? PURPOSE_SOURCE_PROBE : PURPOSE_PROBE;
	return any_matches(files, WORDS(OTHER_CHECKS)) || words_have(inputs, "-") ? PURPOSE_PROBE : PURPOSE_BUILD;
}
