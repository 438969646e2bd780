/*
 * The machine that fuzzed code runs on. Its files are in memory, and its programs are made up: one prints the file
 * that is named after its first argument. The real lib/os/posix_{file,process,signal}.c are not linked in.
 */
#pragma once

#include "os/os.h"

/* Copies in the real share/nvwrap beside this program. */
void sandbox_install(void);
/* The files so far are there for every input. */
void sandbox_keep(void);
/* Forgets every other file, and every variable but a PATH of /bin. */
void sandbox_reset(void);
/* Every file can be run. */
void sandbox_put(const char *path, struct bytes contents);
/* The file that os_write() wrote last. */
const char *sandbox_last_written(void);
