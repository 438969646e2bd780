#include "rewrite/action.h"

const struct action msvc_tool_actions[] = { { 0 } };
