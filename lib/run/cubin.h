/* ptxas records its options in a note inside each cubin. */
#pragma once

#include "base/text.h"

/*
 * The cubin that ptxas would have written had `option`, such as "-split-compile 4 ", not been recorded. Fails unless
 * the file is laid out in the way that this assumes.
 */
bool cubin_forget_option(struct bytes cubin, const char *option, struct bytes *result);
