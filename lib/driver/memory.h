/*
 * The failed attempts that led to a repair, kept so that the same command need not make them again. They stand only
 * while everything that they read, or looked for in vain, is as it was. The repair itself is worked out afresh.
 */
#pragma once

#include "cache/snapshot.h"
#include "rewrite/rewrite.h"
#include "run/run.h"

struct memory {
	const char *subject; /* NULL if this call is not to be remembered */
	struct facts *facts;
	uint64_t started;
	struct words recalled;   /* a record of the failures that still stand */
	struct words failures;   /* the same, of this call */
	VEC(struct plan) failed; /* their plans */
	bool has_new;            /* one of them was really run */
	bool ends_recalled;      /* the last plan that was asked about was known to fail */
};

/* For a command that never needed a repair, this is one look for a file that is not there. */
struct memory memory_open(const struct rewrite_request *request, struct facts *facts);
/* Whether the plan is known to fail. If so, gives its result. */
bool memory_recall(struct memory *memory, const struct plan *plan, struct os_result *result);
void memory_add_failure(struct memory *memory, const struct plan *plan, const struct os_result *result);
/* Keeps the failures, now that this plan has passed. */
void memory_keep(const struct memory *memory, const struct plan *passed);

/* memory_link.c */

/* Adds what a link reads, or looks for, but not its sources. False if the link is not understood. */
bool memory_watch_link(struct snapshot *snapshot, const struct command *command, struct facts *facts);
