/* `nvwrap NVCC_ARGS` and `nvwrap COMPILER ARGS`. */
#include "cli.h"
#include "files/files.h"

int compile_main(const struct call *call)
{
	struct driver driver = { .facts.profile = &driver.profile };
	struct outcome outcome;
	struct error err;

	/* The outer nvwrap has rewritten the command that this call is a part of. */
	if (files_under_wrapper() && call->tool != TOOL_NVCC) {
		call_exec_untouched(&driver, call, &err);
		return report_error(&err);
	}
	if (!driver_open(&driver, &err))
		return report_error(&err);
	if (files_under_wrapper() || words_have(driver.profile.settings.disable, "all")) {
		call_exec_untouched(&driver, call, &err);
		return report_error(&err);
	}
	os_guard();
	if (!driver_run(&driver, call, &outcome, &err))
		return os_interrupted() ? 1 : report_error(&err);
	report_outcome(&driver, &outcome);
	files_remove_scratch();
	os_exit_like(&outcome.result);
}
