/* `nvwrap PROGRAM ARGS`. */
#include "cli.h"

int build_main(struct words argv)
{
	return report_error(&(struct error){ text_format("%s is no compiler", argv.at[0]) });
}
