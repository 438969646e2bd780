/* How programs made from SDK 4's template announce their start and their verdict. */
#ifndef NVWRAP_SHRQATEST_H
#define NVWRAP_SHRQATEST_H

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#ifndef _WIN32
#include <unistd.h>
#endif

#include "../../samples/options.h"

enum eQAstatus { QA_FAILED, QA_PASSED, QA_WAIVED };

/* Where the name starts in a path. */
inline int findExeNameStart(const char *path)
{
	int start = (int)strlen(path);

	while (start && !strchr("/\\", path[start - 1]))
		start--;
	return start;
}

/* Scripts that pass -qatest look for the four ampersands. */
inline void nvwrap_qa_say(bool for_script, const char *const *argv, const char *word)
{
	const char *name = argv[0] + findExeNameStart(argv[0]);

	if (for_script)
		printf("&&&& %s %s\n", word, name);
	else
		printf("[%s]\n%s\n", name, word);
	fflush(stdout);
}

inline bool nvwrap_qa_flag(int argc, const char *const *argv, const char *name)
{
	return nvwrap_sample_option(argc, (const char **)argv, name, 0) != NULL;
}

inline int shrQAStart(int argc, const char *const *argv)
{
	nvwrap_qa_say(nvwrap_qa_flag(argc, argv, "qatest"), argv, "RUNNING");
	return findExeNameStart(argv[0]);
}

inline void shrQAFinish2(bool for_script, int, const char *const *argv, int verdict)
{
	nvwrap_qa_say(for_script, argv, verdict == QA_PASSED ? "PASSED" : verdict == QA_WAIVED ? "WAIVED" : "FAILED");
}

inline void shrQAFinish(int argc, const char *const *argv, int verdict)
{
	shrQAFinish2(nvwrap_qa_flag(argc, argv, "qatest"), argc, argv, verdict);
	if (nvwrap_qa_flag(argc, argv, "prompt"))
		getchar();
}

inline void shrQAFinishExit(int argc, const char *const *argv, int verdict)
{
	shrQAFinish(argc, argv, verdict);
	exit(verdict == QA_FAILED ? EXIT_FAILURE : EXIT_SUCCESS);
}

inline void shrQAFinishExit2(bool for_script, int argc, const char *const *argv, int verdict)
{
	shrQAFinish2(for_script, argc, argv, verdict);
	exit(verdict == QA_FAILED ? EXIT_FAILURE : EXIT_SUCCESS);
}

#endif
