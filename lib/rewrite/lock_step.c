#include "rewrite/action.h"

const struct action lock_step_actions[] = { { 0 } };
