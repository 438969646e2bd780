/* lib/ reports failure to its caller; only nvwrap/ prints it and picks an exit status. */
#pragma once

#include "base/text.h"

struct error {
	const char *message; /* what was found and what to do, with no "nvwrap:" and no final newline */
};

/* Always false, so that a function can `return error_set(...)`. `err` may be NULL. */
#define error_set(err, ...) error_keep(err, text_format(__VA_ARGS__))

static inline bool error_keep(struct error *err, const char *message)
{
	if (err)
		err->message = message;
	return false;
}
