#include "args/option.h"

#define VALUE (SEPARATE | GLUED)

const struct option cl_options[] = {
	{ OPT_INFO, "/?", "/help", 0 },
	{ OPT_INFO, "--version", NULL, 0 },
	{ OPT_PREPROCESS, "/E", NULL, 0 },
	{ OPT_PREPROCESS, "/EP", NULL, 0 },
	{ OPT_PREPROCESS, "/P", NULL, 0 },
	{ OPT_SYNTAX_ONLY, "/Zs", NULL, 0 },
	{ OPT_COMPILE, "/c", NULL, 0 },
	{ OPT_OUTPUT, "/Fe", NULL, GLUED },
	{ OPT_OUTPUT, "/Fe:", NULL, VALUE },
	{ OPT_OUTPUT, "/o", NULL, SEPARATE },
	{ OPT_OBJECT_OUTPUT, "/Fo", NULL, GLUED },
	{ OPT_OBJECT_OUTPUT, "/Fo:", NULL, VALUE },
	{ OPT_INPUT, "/Tp", NULL, VALUE },
	{ OPT_INPUT, "/Tc", NULL, VALUE },
	{ OPT_STD, "/std:", NULL, GLUED },
	{ OPT_DEFINE, "/D", NULL, VALUE },
	{ OPT_UNDEFINE, "/U", NULL, VALUE },
	{ OPT_INCLUDE_DIR, "/I", NULL, VALUE },
	{ OPT_SYSTEM_INCLUDE_DIR, "/external:I", NULL, VALUE },
	{ OPT_SYSTEM_INCLUDE_DIR, "/imsvc", NULL, VALUE },
	{ OPT_PRE_INCLUDE, "/FI", NULL, VALUE },
	{ OPT_CRT, "/MD", "/MDd", 0 },
	{ OPT_CRT, "/MT", "/MTd", 0 },
	{ OPT_SHARED, "/LD", "/LDd", 0 },
	{ OPT_LINKER_FLAGS, "/link", NULL, REST_OF_LINE },

	/* Known only so that their values are not taken for inputs */
	{ OPT_OTHER, "/AI", NULL, VALUE },
	{ OPT_OTHER, "/FU", NULL, VALUE },
	{ OPT_OTHER, "/Fd:", NULL, VALUE },
	{ OPT_OTHER, "/Fi:", NULL, VALUE },
	{ OPT_OTHER, "/Fp:", NULL, VALUE },
	{ OPT_OTHER, "/sourceDependencies", NULL, SEPARATE },
	{ OPT_OTHER, "/scanDependencies", NULL, SEPARATE },
	{ OPT_OTHER, "/reference", NULL, SEPARATE },
	{ OPT_OTHER, "/ifcOutput", NULL, SEPARATE },
	{ OPT_OTHER, "-Xclang", NULL, SEPARATE },
	{ OPT_OTHER, "-mllvm", NULL, SEPARATE },
	{ 0 },
};

/* Names are in capitals. */
const struct option link_options[] = {
	{ OPT_INFO, "/?", "/HELP", 0 },
	{ OPT_INFO, "/DUMP", "/EDIT", 0 },
	{ OPT_ARCHIVE, "/LIB", NULL, 0 },
	{ OPT_OUTPUT, "/OUT:", NULL, GLUED },
	{ OPT_MACHINE, "/MACHINE:", NULL, GLUED },
	{ OPT_LIBRARY, "/DEFAULTLIB:", NULL, GLUED },
	{ OPT_LIBRARY_DIR, "/LIBPATH:", NULL, GLUED },
	{ OPT_NO_DEFAULT_LIBRARIES, "/NODEFAULTLIB", "/NOD", 0 },
	{ OPT_NO_DEFAULT_LIBRARIES, "/NODEFAULTLIB:", NULL, GLUED },
	{ OPT_NO_DEFAULT_LIBRARIES, "/NOD:", NULL, GLUED },
	{ OPT_SHARED, "/DLL", NULL, 0 },
	{ 0 },
};
