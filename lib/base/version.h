/* Versions are kept as major * 100 + minor: CUDA 12.9 is 1209, gcc 12.2 is 1202. 0 is unknown. */
#pragma once

#include <stdbool.h>

/* Reads the version that the text starts with. */
int version_parse(const char *text);
const char *version_text(int version);
/* A range is one or more bounds that must all hold: ">=12.0 <13.0". A bare major version covers all its minors. */
bool version_range_valid(const char *range);
bool version_in_range(int version, const char *range);
