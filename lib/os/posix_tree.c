/* Ending a child together with its descendants. */
#include "os/os.h"

#include <stdlib.h>

#include "os/posix.h"

enum { GRACE_MS = 3000, LOOK_EVERY_MS = 10 };

static bool status_matches(const char *process, const char *pattern)
{
	struct bytes status;

	return os_read(text_format("/proc/%s/status", process), 1 << 16, &status, NULL) &&
	       text_match(pattern, status.at);
}

static pid_t id_of(const char *process)
{
	return (pid_t)strtol(process, NULL, 10);
}

struct words posix_signal_tree(pid_t root, int signal)
{
	/* Stopped, a process cannot start another behind our back. */
	kill(root, SIGSTOP);

	struct words processes = os_list("/proc"), reached = WORDS(text_format("%d", (int)root));
	const char *is_child = text_format("*\nPPid:\t%d\n*", (int)root);

	EACH(process, processes)
		if (text_is_number(*process) && status_matches(*process, is_child))
			words_extend(&reached, posix_signal_tree(id_of(*process), signal));
	kill(root, signal);
	kill(root, SIGCONT);
	return reached;
}

static bool is_alive(const char *process)
{
	return status_matches(process, "*") && !status_matches(process, "*\nState:\tZ*");
}

void posix_await_deaths(struct words processes)
{
	int waited = 0;

	EACH(process, processes) {
		for (; waited < GRACE_MS && is_alive(*process); waited += LOOK_EVERY_MS)
			poll(NULL, 0, LOOK_EVERY_MS);
		if (is_alive(*process))
			posix_signal_tree(id_of(*process), SIGKILL);
	}
}
