/* What the tools write and nvwrap reads back: preprocessed source, make rules, gcc's search list and cubins. */
#include "fuzz.h"

#include "run/cache_text.h"
#include "run/cubin.h"
#include "run/pipeline.h"
#include "run/preprocessed.h"

void fuzz_one(struct bytes input)
{
	struct command command = command_of(TOOL_NVCC, "nvcc", WORDS("-MD", "-MP", "k.cu"));
	struct view view = view_read(input.at, WORDS("/cuda")), other = view_read(fuzz_file("other"), NO_WORDS);
	struct bytes cubin;

	FUZZ_CHECK(!view_differs(&view, &view));
	view_differs(&view, &other);
	view_lost_code(&view, &other);
	depfile_text(&command, "k.cu", WORDS(input.at));
	cache_text_prerequisites(input.at);
	cache_text_report(input.at);
	cache_text_header_names(input.at);
	if (cubin_forget_option(input, "-split-compile 2 ", &cubin))
		FUZZ_CHECK(bytes_hash(cubin) != bytes_hash(input));
}
