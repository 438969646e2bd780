#include "args/option.h"

#define VALUE (SEPARATE | GLUED)

const struct option cl_options[] = {
	{ OPT_INFO, "/?", "/help", 0 },          { OPT_PREPROCESS, "/E", NULL, 0 },
	{ OPT_PREPROCESS, "/EP", NULL, 0 },      { OPT_PREPROCESS, "/P", NULL, 0 },
	{ OPT_SYNTAX_ONLY, "/Zs", NULL, 0 },     { OPT_COMPILE, "/c", NULL, 0 },
	{ OPT_OUTPUT, "/Fe", NULL, GLUED },      { OPT_OBJECT_OUTPUT, "/Fo", NULL, GLUED },
	{ OPT_STD, "/std:", NULL, GLUED },       { OPT_DEFINE, "/D", NULL, VALUE },
	{ OPT_UNDEFINE, "/U", NULL, VALUE },     { OPT_INCLUDE_DIR, "/I", NULL, VALUE },
	{ OPT_PRE_INCLUDE, "/FI", NULL, VALUE }, { OPT_CRT, "/MD", "/MDd", 0 },
	{ OPT_CRT, "/MT", "/MTd", 0 },           { OPT_SHARED, "/LD", "/LDd", 0 },
	{ OPT_LINKER_FLAGS, "/link", NULL, 0 },  { 0 },
};

/* Names are in capitals. */
const struct option link_options[] = {
	{ OPT_INFO, "/?", "/HELP", 0 },
	{ OPT_ARCHIVE, "/LIB", NULL, 0 },
	{ OPT_OUTPUT, "/OUT:", NULL, GLUED },
	{ OPT_MACHINE, "/MACHINE:", NULL, GLUED },
	{ OPT_LIBRARY, "/DEFAULTLIB:", NULL, GLUED },
	{ OPT_LIBRARY_DIR, "/LIBPATH:", NULL, GLUED },
	{ OPT_NO_DEFAULT_LIBRARIES, "/NODEFAULTLIB", NULL, 0 },
	{ OPT_NO_DEFAULT_LIBRARIES, "/NODEFAULTLIB:", NULL, GLUED },
	{ OPT_SHARED, "/DLL", NULL, 0 },
	{ 0 },
};
