/* `nvwrap mex` and `nvmex`. */
#include "cli.h"

int mex_main(struct words args)
{
	(void)args;
	return report_error(&(struct error){ "this build has no MEX support" });
}
