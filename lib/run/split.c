/* Lets ptxas assemble the kernels of one file on several cores. The cubin is the same but for a note of the option. */
#include "run/pipeline.h"

#include <string.h>

#include "run/cubin.h"

/* Less PTX than this does not pay for a thread. */
#define BYTES_PER_THREAD (48 << 10)

static bool has_plain_options(const struct stage *stage)
{
	struct words plain = WORDS("-arch=*", "-m64", "-o", stage->input, stage->output);
	struct words options = words_after(stage->argv, 1);

	EACH(option, options)
		if (!words_match(plain, *option))
			return false;
	return true;
}

int split_useful_threads(const struct pipeline *pipeline, const struct stage *stage)
{
	struct bytes ptx;
	int kernels = 0;

	if (stage->kind != STAGE_PTXAS || !pipeline->execution->ptxas_may_split ||
	    !pipeline_is_temporary(pipeline, stage->output) || !has_plain_options(stage) ||
	    !os_read(stage->input, INT32_MAX, &ptx, NULL))
		return 1;
	for (const char *entry = ptx.at; (entry = strstr(entry, ".entry ")); entry++)
		kernels++;

	int by_size = (int)(ptx.size / BYTES_PER_THREAD);

	return kernels < by_size ? kernels : by_size;
}

struct words split_command(const struct stage *stage, int threads)
{
	return words_concat(stage->argv, WORDS(text_format("-split-compile=%d", threads)));
}

bool split_accept(const struct pipeline *pipeline, const struct stage *stage)
{
	const struct os_result *result = &stage->guess.result;
	/* Threads could put messages out of order. Those about lock-step warps come before any thread starts. */
	bool quiet = !(result->out.size + result->err.size) || pipeline->execution->lock_step_sm;
	struct bytes cubin;

	return !result->status && quiet && os_read(stage->output, SIZE_MAX, &cubin, NULL) &&
	       cubin_forget_option(cubin, text_format("-split-compile %d ", stage->guess.slots), &cubin) &&
	       os_write(stage->output, cubin, OS_WRITE_DATA, NULL);
}
