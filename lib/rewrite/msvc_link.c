#include "rewrite/action.h"

const struct action msvc_link_actions[] = { { 0 } };
