/* Sharing the machine with other work. These may be called often: after the first time they take no memory. */
#pragma once

#include "base/text.h"

/* How many this process may keep busy, by its affinity and its container's quota. At least 1. */
int os_cores(void);
/* How many have nothing to run at this instant, besides the caller's. */
int os_idle_cores(void);
/* In bytes, within the container's limit. */
uint64_t os_free_memory(void);

struct os_jobserver;

/* `name` is the value of make's --jobserver-auth. NULL if it leads to no jobserver. */
struct os_jobserver *os_jobserver_open(const char *name);
/* Never waits. */
bool os_jobserver_take(struct os_jobserver *jobserver);
void os_jobserver_give_back(struct os_jobserver *jobserver);

/* A count that processes share through a file. A process that ends, in whatever way, gives its seats back. */
struct os_seats;

/* NULL on failure. */
struct os_seats *os_seats_open(const char *path);
void os_seats_take(struct os_seats *seats);
void os_seats_give_back(struct os_seats *seats);
/* How many are taken among the first `range`. */
int os_seats_taken(const struct os_seats *seats, int range);
