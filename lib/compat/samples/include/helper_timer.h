/* The CUDA samples' timers, in milliseconds. */
#ifndef NVWRAP_HELPER_TIMER_H
#define NVWRAP_HELPER_TIMER_H

#include <iostream>
#include <sstream>
#include <stdexcept>
#include <stdlib.h>
#include <string>
#include <vector>

#include "../../shared/stopwatch.h"
#include "../options.h"

class StopWatchInterface
{
      public:
	virtual ~StopWatchInterface()
	{
	}
	virtual void start() = 0;
	virtual void stop() = 0;
	virtual void reset() = 0;
	virtual float getTime() = 0;
	virtual float getAverageTime() = 0;
};

class nvwrap_timer : public StopWatchInterface
{
	nvwrap_stopwatch watch;

      public:
	nvwrap_timer() : watch()
	{
	}
	void start()
	{
		nvwrap_stopwatch_start(&watch);
	}
	void stop()
	{
		nvwrap_stopwatch_stop(&watch);
	}
	void reset()
	{
		nvwrap_stopwatch_reset(&watch);
	}
	float getTime()
	{
		return (float)nvwrap_stopwatch_total(&watch);
	}
	float getAverageTime()
	{
		return (float)nvwrap_stopwatch_average(&watch);
	}
};

typedef nvwrap_timer StopWatchLinux, StopWatchWin;

inline bool sdkCreateTimer(StopWatchInterface **timer)
{
	*timer = new nvwrap_timer;
	return true;
}

inline bool sdkDeleteTimer(StopWatchInterface **timer)
{
	delete *timer;
	*timer = NULL;
	return true;
}

/* A timer that was never created is no error. */
#define NVWRAP_TIMER_CALL(type, name, value, without)                                                                  \
	inline type name(StopWatchInterface **timer)                                                                   \
	{                                                                                                              \
		return *timer ? (value) : (without);                                                                   \
	}
NVWRAP_TIMER_CALL(bool, sdkStartTimer, ((*timer)->start(), true), true)
NVWRAP_TIMER_CALL(bool, sdkStopTimer, ((*timer)->stop(), true), true)
NVWRAP_TIMER_CALL(bool, sdkResetTimer, ((*timer)->reset(), true), true)
NVWRAP_TIMER_CALL(float, sdkGetTimerValue, (*timer)->getTime(), 0.0f)
NVWRAP_TIMER_CALL(float, sdkGetAverageTimerValue, (*timer)->getAverageTime(), 0.0f)
#undef NVWRAP_TIMER_CALL

#endif
