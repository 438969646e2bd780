/*
 * The state of the files that a command depends on, those that were looked for and not found included. A snapshot is a
 * list of words, for the facts cache, and can be checked later without running any tool.
 */
#pragma once

#include "base/map.h"
#include "base/text.h"

/* What about a file matters. The first three decide the output; the others only tell when to look again. */
enum watch {
	WATCH_READ = 'r',    /* its contents */
	WATCH_PROGRAM = 'p', /* its contents, which are large, and so are hashed once for all commands */
	WATCH_TESTED = 't',  /* that it exists, for __has_include */
	WATCH_PLACE = 'l',   /* where its path leads */
	WATCH_OBJECT = 'o',  /* its contents, but for the process number that nvcc writes into each object */
	WATCH_STAMP = 's',   /* any change at all */
	WATCH_MISSING = 'm', /* names that a folder lacks */
};

/* A snapshot being taken. Set `started` and leave the rest zero. */
struct snapshot {
	uint64_t started; /* os_file_clock() before any tool read the files */
	bool spoilt;      /* a file has changed since then, or cannot be read */
	struct words entries;
	struct map watched, looked_up, missing;
};

/* Whether the path exists. If it does not, the snapshot holds only while that stays so. */
bool snapshot_look_up(struct snapshot *snapshot, const char *path);
/* Returns whether the file exists and is new to the snapshot under this kind. */
bool snapshot_watch(struct snapshot *snapshot, enum watch kind, const char *path);
struct words snapshot_finish(struct snapshot *snapshot);

bool snapshot_holds(struct words entries);
/* Whether a file that is read has been written since then, even if with the contents that it had. */
bool snapshot_written_since(struct words entries, uint64_t moment);
/* A line for each file that decides the output. It is the same on any machine that has the same files. */
struct words snapshot_summary(struct words entries);
