/* Shared by the posix*.c files alone. */
#pragma once

#include <signal.h>
#include <sys/types.h>

#include "base/text.h"

/* Both leave the cause in errno; EFBIG means past the limit. */
bool posix_read_all(int fd, size_t limit, struct bytes *contents);
bool posix_write_all(int fd, struct bytes contents);

/* From now on, signals arrive only inside a wait that uses the returned mask, which is also the one for children. */
const sigset_t *posix_catch_signals(void);
/* An interruption that the children have not heard of, once; otherwise 0. */
int posix_signal_to_forward(void);
void posix_signal_tree(pid_t root, int signal);
