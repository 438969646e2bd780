/* What only Windows has. Elsewhere there is no registry, and every program takes any text. */
#pragma once

#include "base/text.h"

/* A text value below SOFTWARE, for the machine or else the user, in the 32-bit view or else the 64-bit one; or NULL. */
const char *os_registry_text(const char *key, const char *name);
/* The text in the code page of programs that know no Unicode, or NULL if that cannot hold it. */
const char *os_encode_local(const char *text);
/* The 8.3 name of an existing file. It is the path itself on a volume that keeps none. NULL if there is no such file.
 */
const char *os_short_path(const char *path);
