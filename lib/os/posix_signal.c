/* Interruptions: catching them, passing them on and dying of them. */
#include "os/os.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/posix.h"

static const int interruptions[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };
static volatile sig_atomic_t interrupted, unforwarded;
static sigset_t original_mask;
static bool catching;

static void note_signal(int signal, siginfo_t *info, void *context)
{
	(void)context;
	if (signal == SIGCHLD)
		return;
	interrupted = signal;
	/* The terminal has told the whole process group already. */
	if (info->si_code != SI_KERNEL)
		unforwarded = signal;
}

const sigset_t *posix_catch_signals(void)
{
	struct sigaction action = { .sa_sigaction = note_signal, .sa_flags = SA_SIGINFO }, before;
	sigset_t held;

	if (catching)
		return &original_mask;
	catching = true;
	sigemptyset(&held);
	sigaddset(&held, SIGCHLD);
	for (size_t i = 0; i < COUNT(interruptions); i++)
		if (!sigaction(interruptions[i], NULL, &before) && before.sa_handler != SIG_IGN)
			sigaddset(&held, interruptions[i]);
	sigprocmask(SIG_BLOCK, &held, &original_mask);
	sigdelset(&original_mask, SIGCHLD);
	sigaction(SIGCHLD, &action, NULL);
	for (size_t i = 0; i < COUNT(interruptions); i++)
		if (sigismember(&held, interruptions[i]))
			sigaction(interruptions[i], &action, NULL);
	return &original_mask;
}

int os_interrupted(void)
{
	if (catching && !interrupted)
		ppoll(NULL, 0, &(struct timespec){ 0 }, &original_mask);
	return interrupted;
}

int posix_signal_to_forward(void)
{
	int signal = unforwarded;

	unforwarded = 0;
	return signal;
}

static struct words children_of(pid_t parent)
{
	struct words children = { 0 }, processes = os_list("/proc");

	EACH(process, processes) {
		struct bytes status;

		if (text_is_number(*process) &&
		    os_read(text_format("/proc/%s/status", *process), 1 << 16, &status, NULL) &&
		    text_match(text_format("*\nPPid:\t%d\n*", (int)parent), status.at))
			words_add(&children, *process);
	}
	return children;
}

void posix_signal_tree(pid_t root, int signal)
{
	/* Stopped, a process cannot start another behind our back. */
	kill(root, SIGSTOP);

	struct words children = children_of(root);

	EACH(child, children)
		posix_signal_tree((pid_t)strtol(*child, NULL, 10), signal);
	kill(root, signal);
	kill(root, SIGCONT);
}

/* SIGKILL cannot be caught, so the work goes on in a child that gets SIGTERM when this process is gone. */
void os_guard(void)
{
	const sigset_t *mask = posix_catch_signals();
	pid_t front = getpid();
	int status = 0;

	fflush(NULL);

	pid_t worker = fork();

	if (worker <= 0) {
		if (!worker && (prctl(PR_SET_PDEATHSIG, SIGTERM) || getppid() != front))
			raise(SIGTERM);
		return;
	}
	while (!waitpid(worker, &status, WNOHANG)) {
		sigsuspend(mask);

		int signal = posix_signal_to_forward();

		if (signal)
			kill(worker, signal);
	}
	os_exit_like(&(struct os_result){ .status = WEXITSTATUS(status),
					  .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0 });
}

void os_exit_like(const struct os_result *result)
{
	if (result->signal) {
		sigset_t fatal;

		fflush(NULL);
		/* The crash was the child's; a core file of ours would only overwrite its own. */
		setrlimit(RLIMIT_CORE, &(struct rlimit){ 0 });
		signal(result->signal, SIG_DFL);
		sigemptyset(&fatal);
		sigaddset(&fatal, result->signal);
		sigprocmask(SIG_UNBLOCK, &fatal, NULL);
		raise(result->signal);
	}
	exit(result->signal ? 128 + result->signal : result->status);
}
