/* `nvwrap PROGRAM ARGS`. */
#include "cli.h"
#include "files/files.h"
#include "intercept/intercept.h"

#define SUMMARY_LIMIT ((size_t)1 << 30)

static void say_all(struct words lines)
{
	EACH(line, lines)
		report_error(&(struct error){ *line });
}

/* NULL if an outer nvwrap collects the lines, or if there is nowhere to: then each call prints its own. */
static const char *start_summary(struct os_job *job)
{
	const char *outer = os_getenv(SUMMARY_VARIABLE);
	const char *path = outer && files_exist(outer) ? NULL : files_scratch("summary", NULL);

	if (!path || !os_write(path, bytes_of(""), OS_WRITE_DATA, NULL))
		return NULL;
	words_add_value(&job->env, SUMMARY_VARIABLE, path);
	return path;
}

int build_main(struct words argv)
{
	struct driver driver = { 0 };
	struct os_result result;
	struct build build;
	struct error err;

	if (!driver_open(&driver, &err))
		return report_error(&err);
	os_guard();
	if (!build_prepare(&build, &driver.facts, argv, &err)) {
		report_error(&err);
		return EXIT_NOT_FOUND;
	}

	const char *summary = start_summary(&build.job);

	if (!os_run(&build.job, &result, &err)) {
		report_error(&err);
		return EXIT_NOT_FOUND;
	}
	if (summary && !driver.profile.settings.quiet) {
		say_all(summary_lines(&driver.profile, files_read_text(summary, SUMMARY_LIMIT, NULL)));
		say_all(result.status && !result.signal ? build.advice : NO_WORDS);
	}
	files_remove_scratch();
	os_exit_like(&result);
}
