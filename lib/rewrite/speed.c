#include "rewrite/action.h"

const struct action speed_actions[] = { { 0 } };
