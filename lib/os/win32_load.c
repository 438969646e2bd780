/* Cores, memory and make's jobserver on Windows. */
#include "os/os.h"

#include "os/win32.h"

#define SAMPLE_MS 20

int os_cores(void)
{
	DWORD_PTR allowed = 0, all = 0;
	int cores = 0;

	GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
	for (; allowed; allowed &= allowed - 1)
		cores++;
	return cores ? cores : 1;
}

static uint64_t idle_time(void)
{
	FILETIME idle = { 0 };

	GetSystemTimes(&idle, NULL, NULL);
	return (uint64_t)idle.dwHighDateTime << 32 | idle.dwLowDateTime;
}

/* Windows tells only how long its cores have been idle, so this takes one short sample. */
int os_idle_cores(void)
{
	static int idle = -1;

	if (idle < 0) {
		uint64_t before = idle_time();

		Sleep(SAMPLE_MS);
		idle = (int)((idle_time() - before) / (SAMPLE_MS * 10000ULL));
	}
	return idle;
}

uint64_t os_free_memory(void)
{
	MEMORYSTATUSEX status = { .dwLength = sizeof status };

	return GlobalMemoryStatusEx(&status) ? status.ullAvailPhys : 0;
}

struct os_jobserver {
	HANDLE semaphore;
};

struct os_jobserver *os_jobserver_open(const char *name)
{
	struct os_jobserver jobserver = { OpenSemaphoreA(SYNCHRONIZE | SEMAPHORE_MODIFY_STATE, FALSE, name) };

	return jobserver.semaphore ? mem_copy(&jobserver, sizeof jobserver) : NULL;
}

bool os_jobserver_take(struct os_jobserver *jobserver)
{
	return WaitForSingleObject(jobserver->semaphore, 0) == WAIT_OBJECT_0;
}

void os_jobserver_give_back(struct os_jobserver *jobserver)
{
	ReleaseSemaphore(jobserver->semaphore, 1, NULL);
}

#define SEAT_LIMIT 1024

/* A seat is a lock on one byte of the file. */
struct os_seats {
	HANDLE file;
	DWORD ours[SEAT_LIMIT];
	size_t count;
};

struct os_seats *os_seats_open(const char *path)
{
	struct os_seats *seats = NEW(struct os_seats);

	seats->file = win32_open(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS, 0);
	return seats->file ? seats : NULL;
}

void os_seats_take(struct os_seats *seats)
{
	for (DWORD seat = 0; seat < SEAT_LIMIT; seat++)
		if (LockFile(seats->file, seat, 0, 1, 0)) {
			seats->ours[seats->count++] = seat;
			return;
		}
}

void os_seats_give_back(struct os_seats *seats)
{
	if (seats->count)
		UnlockFile(seats->file, seats->ours[--seats->count], 0, 1, 0);
}

int os_seats_taken(const struct os_seats *seats, int range)
{
	int taken = 0;

	for (DWORD seat = 0; seat < (DWORD)range; seat++)
		taken += !LockFile(seats->file, seat, 0, 1, 0) || !UnlockFile(seats->file, seat, 0, 1, 0);
	return taken;
}
