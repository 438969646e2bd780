/* Shared by the win32*.c files alone. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#define NOGDI
#include <windows.h>

#include "base/text.h"

/* Room for the longest path or variable. */
#define WIN32_TEXT_LIMIT 32768
#define WIN32_SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* win32_text.c */

wchar_t *win32_wide(const char *text);
const char *win32_narrow(const wchar_t *text);
/* As win32_wide(), in the form that has no length limit if the path needs it. */
wchar_t *win32_path(const char *path);
/* What GetLastError() means. */
const char *win32_error(void);

/* win32_file.c */

/* CreateFile, sharing everything; NULL on failure. */
HANDLE win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags);
/* Both leave the cause in GetLastError(); ERROR_FILE_TOO_LARGE means past the limit. */
bool win32_read_all(HANDLE file, size_t limit, struct bytes *contents);
bool win32_write_all(HANDLE file, struct bytes contents);
/* A file that goes away when it is closed; NULL on failure. */
HANDLE win32_temporary_file(void);
void win32_close(HANDLE handle);

/* win32_console.c */

void win32_set_up_streams(void);
/* Sends on what stdio holds. */
void win32_flush(void);
/* From now on, Ctrl+C and its kin are recorded for os_interrupted(). */
void win32_catch_interruptions(void);
