/* The stopwatch behind both SDKs' timers. It adds up milliseconds over any number of start-stop laps. */
#ifndef NVWRAP_STOPWATCH_H
#define NVWRAP_STOPWATCH_H

#include <time.h>
#ifndef _MSC_VER
#include <sys/time.h>
#endif

#include "portable.h"

/* All zeros is a new stopwatch. */
struct nvwrap_stopwatch {
	double started;
	double total;
	int laps;
	int running;
};

/* clock_gettime is not declared under -std=c89 or -std=c99. */
NVWRAP_INLINE double nvwrap_milliseconds(void)
{
#ifdef _MSC_VER
	struct timespec now;

	timespec_get(&now, TIME_UTC);
	return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
#else
	struct timeval now;

	gettimeofday(&now, NULL);
	return (double)now.tv_sec * 1e3 + (double)now.tv_usec / 1e3;
#endif
}

NVWRAP_INLINE double nvwrap_stopwatch_total(const struct nvwrap_stopwatch *watch)
{
	return watch->total + (watch->running ? nvwrap_milliseconds() - watch->started : 0);
}

NVWRAP_INLINE double nvwrap_stopwatch_average(const struct nvwrap_stopwatch *watch)
{
	return watch->laps ? watch->total / watch->laps : 0;
}

NVWRAP_INLINE void nvwrap_stopwatch_start(struct nvwrap_stopwatch *watch)
{
	watch->started = nvwrap_milliseconds();
	watch->running = 1;
}

NVWRAP_INLINE void nvwrap_stopwatch_stop(struct nvwrap_stopwatch *watch)
{
	watch->total = nvwrap_stopwatch_total(watch);
	watch->laps += watch->running;
	watch->running = 0;
}

/* A running stopwatch goes on running. */
NVWRAP_INLINE void nvwrap_stopwatch_reset(struct nvwrap_stopwatch *watch)
{
	watch->started = nvwrap_milliseconds();
	watch->total = 0;
	watch->laps = 0;
}

#endif
