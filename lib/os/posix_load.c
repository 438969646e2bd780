/* Cores, memory and make's jobserver on Linux. */

#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/os.h"

#define CGROUPS "/sys/fs/cgroup"
#define SEAT_LIMIT 4096

/* The number after `label` in a small file, or -1 if there is none, as for "max". */
static long long number_in(const char *folder, const char *name, const char *label)
{
	char path[PATH_MAX], text[8192], *end;

	snprintf(path, sizeof path, "%s/%s", folder, name);

	int fd = open(path, O_RDONLY | O_CLOEXEC);
	ssize_t size = fd < 0 ? -1 : read(fd, text, sizeof text - 1);

	if (fd >= 0)
		close(fd);
	text[size < 0 ? 0 : size] = 0;

	const char *start = strstr(text, label);
	long long number = start ? strtoll(start + strlen(label), &end, 10) : -1;

	return start && end > start + strlen(label) ? number : -1;
}

/* The folders of this process's control groups and of all those above them, since each can set a limit. */
static struct words cgroup_folders(void)
{
	struct bytes listing = { "", 0 };
	struct words folders = { 0 };

	os_read("/proc/self/cgroup", 1 << 16, &listing, NULL);

	struct words lines = text_split(listing.at, "\n");

	EACH(line, lines) {
		const char *controllers = strchr(*line, ':'), *path = controllers ? strchr(++controllers, ':') : NULL;

		if (!path || !words_match(WORDS(":*", "cpu:*", "cpu,*", "memory:*"), controllers))
			continue;

		const char *folder = text_format(CGROUPS "/%s", text_slice(controllers, (size_t)(path - controllers)));
		struct words names = text_split(path + 1, "/");

		words_add(&folders, folder);
		EACH(name, names)
			words_add(&folders, folder = text_format("%s/%s", folder, *name));
	}
	return folders;
}

int os_cores(void)
{
	struct words folders = cgroup_folders();
	cpu_set_t allowed;
	long long cores =
		sched_getaffinity(0, sizeof allowed, &allowed) ? sysconf(_SC_NPROCESSORS_ONLN) : CPU_COUNT(&allowed);

	EACH(folder, folders) {
		long long quota = number_in(*folder, "cpu.max", ""), period = number_in(*folder, "cpu.max", " ");

		if (period < 0) {
			quota = number_in(*folder, "cpu.cfs_quota_us", "");
			period = number_in(*folder, "cpu.cfs_period_us", "");
		}
		if (quota > 0 && period > 0 && quota / period < cores)
			cores = quota / period;
	}
	return cores < 1 ? 1 : (int)cores;
}

int os_idle_cores(void)
{
	FILE *file = fopen("/proc/loadavg", "re");
	char runnable[16] = "1";

	if (file) {
		if (fscanf(file, "%*s %*s %*s %15s", runnable) != 1)
			runnable[0] = 0;
		fclose(file);
	}
	return (int)sysconf(_SC_NPROCESSORS_ONLN) - (text_number(runnable) - 1);
}

static long long cgroup_room(const char *folder, const char *limit_name, const char *use_name, const char *cache_label)
{
	long long limit = number_in(folder, limit_name, "");

	if (limit < 0 || limit > LLONG_MAX / 2)
		return LLONG_MAX;
	return limit - number_in(folder, use_name, "") + number_in(folder, "memory.stat", cache_label);
}

static long long lesser(long long a, long long b)
{
	return a < b ? a : b;
}

uint64_t os_free_memory(void)
{
	static char *folders[32];
	static size_t count;
	long long room = number_in("/proc", "meminfo", "MemAvailable:") * 1024;

	for (struct words found = count ? NO_WORDS : cgroup_folders(); count < found.count && count < COUNT(folders);
	     count++)
		folders[count] = strdup(found.at[count]);
	for (size_t i = 0; i < count; i++) {
		room = lesser(room, cgroup_room(folders[i], "memory.max", "memory.current", "\ninactive_file"));
		room = lesser(room, cgroup_room(folders[i], "memory.high", "memory.current", "\ninactive_file"));
		room = lesser(room, cgroup_room(folders[i], "memory.limit_in_bytes", "memory.usage_in_bytes",
						"total_inactive_file"));
	}
	return room < 0 ? 0 : (uint64_t)room;
}

struct os_jobserver {
	int fd;
	char tokens[SEAT_LIMIT]; /* make wants back the very bytes that were taken */
	size_t count;
};

/* make names descriptors that it has closed, and by now they may be anything. */
static const char *pipe_path(const char *name)
{
	struct words ends = text_split(name, ",");
	struct stat in, out;

	if (ends.count != 2 || !text_is_number(ends.at[0]) || !text_is_number(ends.at[1]) ||
	    fstat(text_number(ends.at[0]), &in) || fstat(text_number(ends.at[1]), &out) || in.st_ino != out.st_ino)
		return NULL;
	return text_format("/proc/self/fd/%s", ends.at[0]);
}

/* The pipe is opened afresh, because making make's own descriptor non-blocking would change it for everyone. */
struct os_jobserver *os_jobserver_open(const char *name)
{
	const char *path = text_starts(name, "fifo:") ? text_after(name, "fifo:") : pipe_path(name);
	struct os_jobserver *jobserver = NEW(struct os_jobserver);
	struct stat file;

	if (!path || stat(path, &file) || !S_ISFIFO(file.st_mode))
		return NULL;
	jobserver->fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
	return jobserver->fd < 0 ? NULL : jobserver;
}

bool os_jobserver_take(struct os_jobserver *jobserver)
{
	bool taken = jobserver->count < SEAT_LIMIT && read(jobserver->fd, &jobserver->tokens[jobserver->count], 1) == 1;

	jobserver->count += taken;
	return taken;
}

void os_jobserver_give_back(struct os_jobserver *jobserver)
{
	if (jobserver->count && write(jobserver->fd, &jobserver->tokens[jobserver->count - 1], 1) == 1)
		jobserver->count--;
}

/* A seat is a lock on one byte of the file. */
struct os_seats {
	int fd;
	bool ours[SEAT_LIMIT];
};

struct os_seats *os_seats_open(const char *path)
{
	struct os_seats *seats = NEW(struct os_seats);

	seats->fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
	return seats->fd < 0 ? NULL : seats;
}

static bool lock_seat(const struct os_seats *seats, int seat, short type)
{
	return !fcntl(seats->fd, F_SETLK, &(struct flock){ .l_type = type, .l_start = seat, .l_len = 1 });
}

void os_seats_take(struct os_seats *seats)
{
	for (int seat = 0; seat < SEAT_LIMIT; seat++)
		if (!seats->ours[seat] && lock_seat(seats, seat, F_WRLCK)) {
			seats->ours[seat] = true;
			return;
		}
}

void os_seats_give_back(struct os_seats *seats)
{
	for (int seat = SEAT_LIMIT; seat-- > 0;)
		if (seats->ours[seat]) {
			seats->ours[seat] = !lock_seat(seats, seat, F_UNLCK);
			return;
		}
}

int os_seats_taken(const struct os_seats *seats, int range)
{
	int taken = 0;

	for (int seat = 0; seat < range && seat < SEAT_LIMIT; seat++) {
		struct flock lock = { .l_type = F_WRLCK, .l_start = seat, .l_len = 1 };

		taken += seats->ours[seat] || (!fcntl(seats->fd, F_GETLK, &lock) && lock.l_type != F_UNLCK);
	}
	return taken;
}
