/* What nvcc, the host compiler and the driver answer when they are probed, and the toolkit's host_config.h. */
#include "fuzz.h"

#include "driver/health.h"

void fuzz_one(struct bytes input)
{
	struct facts facts = { .profile = fuzz_facts()->profile };
	struct command command = command_of(TOOL_NVCC, "/cuda/bin/nvcc", WORDS("-arch=all-major", "k.cu", "-lm"));

	sandbox_put("--dryrun", input);
	sandbox_put(command.program, bytes_of(""));
	sandbox_put("/cuda/bin/gcc", bytes_of(""));
	facts_use_nvcc(&facts, command.program);
	compiler_library_dirs("/cuda/bin/gcc", true);
	compiler_text(facts_compiler(&facts, "/cuda/bin/gcc"));
	health_check(&facts);
	fuzz_rewrite(&facts, &command);
}
