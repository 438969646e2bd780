/* The thread helpers of libcutil and of the samples. */
#ifndef NVWRAP_MULTITHREADING_H
#define NVWRAP_MULTITHREADING_H

#include "../../shared/stop.h"

#ifndef NVWRAP_CUT
#define NVWRAP_CUT(type, name, parameters) NVWRAP_INLINE type name parameters
#endif

#ifdef _WIN32
#include <windows.h>
typedef HANDLE CUTThread;
typedef unsigned(WINAPI *CUT_THREADROUTINE)(void *);
#define CUT_THREADPROC unsigned WINAPI
#define CUT_THREADEND return 0
#define NVWRAP_THREAD_START(thread, f, data) ((thread = CreateThread(0, 0, (LPTHREAD_START_ROUTINE)f, data, 0, 0)) != 0)
#define NVWRAP_THREAD_JOIN(thread) (WaitForSingleObject(thread, INFINITE), CloseHandle(thread))
#define NVWRAP_THREAD_KILL(thread) (TerminateThread(thread, 0), CloseHandle(thread))
#else
#include <pthread.h>
typedef pthread_t CUTThread;
typedef void *(*CUT_THREADROUTINE)(void *);
#define CUT_THREADPROC void
#define CUT_THREADEND
#define NVWRAP_THREAD_START(thread, f, data) (pthread_create(&(thread), NULL, f, data) == 0)
#define NVWRAP_THREAD_JOIN(thread) pthread_join(thread, NULL)
#define NVWRAP_THREAD_KILL(thread) pthread_cancel(thread)
#endif

NVWRAP_CUT(CUTThread, cutStartThread, (CUT_THREADROUTINE routine, void *data))
{
	CUTThread thread;

	nvwrap_stop_unless(NVWRAP_THREAD_START(thread, routine, data), "starting a thread", NVWRAP_HERE);
	return thread;
}

NVWRAP_CUT(void, cutEndThread, (CUTThread thread))
{
	NVWRAP_THREAD_JOIN(thread);
}

NVWRAP_CUT(void, cutDestroyThread, (CUTThread thread))
{
	NVWRAP_THREAD_KILL(thread);
}

NVWRAP_CUT(void, cutWaitForThreads, (const CUTThread *threads, int count))
{
	int i;

	for (i = 0; i < count; i++)
		NVWRAP_THREAD_JOIN(threads[i]);
}

#endif
