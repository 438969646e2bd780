/* The result checks of both SDKs. A NaN never passes. */
#ifndef NVWRAP_COMPARE_H
#define NVWRAP_COMPARE_H

#include <stdio.h>

#include "portable.h"

/* The plain checks allow a difference of epsilon. The thresholded ones allow less than epsilon, or than 0.001. */
NVWRAP_INLINE int nvwrap_within(double a, double b, double epsilon)
{
	return a == b || (a - b <= epsilon && b - a <= epsilon);
}

NVWRAP_INLINE int nvwrap_closer_than(double a, double b, double epsilon)
{
	double limit = epsilon > 1e-3 ? epsilon : 1e-3;

	return a == b || (a - b < limit && b - a < limit);
}

/* `threshold` is the share of elements that may be wrong. */
NVWRAP_INLINE int nvwrap_few_enough(unsigned wrong, unsigned count, float threshold)
{
	if (wrong && threshold > 0)
		printf("%u of %u values differ (%.2f%%)\n", wrong, count, 100.0 * wrong / count);
	return !wrong || (float)wrong < (float)count * threshold;
}

/* The body of a function that compares its arrays `reference` and `data` of `count` elements. */
#define NVWRAP_COMPARE(result_type, close, epsilon, threshold)                                                         \
	unsigned wrong = 0, i;                                                                                         \
	for (i = 0; i < count; i++)                                                                                    \
		wrong += !close((double)reference[i], (double)data[i], (double)(epsilon));                             \
	return (result_type)nvwrap_few_enough(wrong, count, threshold)

/* Whether the error's L2 norm, relative to the reference's, is under epsilon. A zero reference fails. */
NVWRAP_INLINE int nvwrap_compare_l2(const float *reference, const float *data, unsigned count, float epsilon)
{
	double error = 0, norm = 0;
	unsigned i;

	for (i = 0; i < count; i++) {
		double difference = (double)reference[i] - data[i];

		error += difference * difference;
		norm += (double)reference[i] * reference[i];
	}
	/* Squared on both sides, so that C programs need no -lm. */
	return norm >= 1e-7 && error < norm * epsilon * epsilon;
}

#endif
