/* Calls into a GPU driver that may crash or hang. Windows has no fork(), so they get a thread that can be given up. */
#include "os/os.h"

#include "os/win32.h"

struct isolated_call {
	const char *(*function)(void);
	const char *answer;
};

static DWORD caller;

static LONG WINAPI end_crashed_thread(EXCEPTION_POINTERS *crash)
{
	(void)crash;
	if (GetCurrentThreadId() != caller)
		ExitThread(1);
	return EXCEPTION_CONTINUE_SEARCH;
}

static DWORD WINAPI run_call(void *argument)
{
	struct isolated_call *call = argument;

	call->answer = call->function();
	return 0;
}

const char *os_call_isolated(const char *(*function)(void), unsigned timeout_ms)
{
	struct isolated_call *call = NEW(struct isolated_call);

	call->function = function;
	caller = GetCurrentThreadId();

	LPTOP_LEVEL_EXCEPTION_FILTER before = SetUnhandledExceptionFilter(end_crashed_thread);
	HANDLE thread = CreateThread(NULL, 0, run_call, call, 0, NULL);

	/* The pool has no lock, so a thread that is given up must never go on. */
	if (thread && WaitForSingleObject(thread, timeout_ms) != WAIT_OBJECT_0)
		SuspendThread(thread);
	win32_close(thread);
	SetUnhandledExceptionFilter(before);
	return call->answer;
}
