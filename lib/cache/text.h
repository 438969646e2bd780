/* Reads what the preprocessor prints, and what a source might ask of it. Nothing here touches a disk. */
#pragma once

#include "base/text.h"

/* The prerequisites of the rule that -M prints. */
struct words cache_text_prerequisites(const char *rule);

/* What `gcc -v -E` says, in English. */
struct preprocessor_report {
	struct words folders; /* searched for headers, or to be searched once they exist */
	struct words programs;
};

struct preprocessor_report cache_text_report(const char *messages);

/* The headers that a source names, whatever conditions stand round them. */
struct header_names {
	struct words quoted, angled; /* by #include */
	struct words tested;         /* in a condition or a macro, as for __has_include */
	bool computed;               /* an #include takes its name from a macro */
};

struct header_names cache_text_header_names(const char *source);
