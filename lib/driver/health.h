/* Whether the toolkit, host compiler, driver and GPUs fit together, and what to do if not. */
#pragma once

#include "detect/facts.h"

struct health {
	const struct toolkit *toolkit; /* the one that a plain compile would use, or NULL */
	const char *toolkit_reason;
	const struct compiler *compiler; /* likewise */
	struct words profiles;           /* those in use, beyond the installed ones */
	struct words notes;              /* things that nvwrap works around */
	struct words problems;
};

struct health health_check(struct facts *facts);
