#include <sdkHelper.h>
#include <shrQATest.h>
#include <shrUtils.h>

int main(int argc, char **argv)
{
	unsigned size = 0;
	float a[2], b[2];

	shrQAStart(argc, argv);
	shrSetLogFileName("run.log");
	shrCheckError(shrGetCmdLineArgumentu(argc, (const char **)argv, "size", &size), shrTRUE);
	shrLog("size %u rounds to %d\n", size, (int)shrRoundUp(4, size));
	shrLogEx(LOGFILE | MASTER, 0, "only in the %s\n", "file");
	shrFillArray(a, 2);
	b[0] = a[0];
	b[1] = a[1] + 0.5f;
	shrCheckError(shrComparefe(a, b, 2, 0.6f), shrTRUE);
	shrCheckError(shrComparefe(a, b, 2, 0.4f), shrFALSE);
	shrCheckError(_ConvertSMVer2Cores(2, 1), 48);
	shrQAFinishExit(argc, (const char **)argv, shrRoundUp(4, size) == 12 ? QA_PASSED : QA_FAILED);
}
