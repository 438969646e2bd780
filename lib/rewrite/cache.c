#include "rewrite/action.h"

const struct action cache_actions[] = { { 0 } };
