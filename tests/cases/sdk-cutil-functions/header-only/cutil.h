extern "C" {
enum CUTBoolean { CUTFalse, CUTTrue };
void cutFree(void *);
char *cutFindFilePath(const char *, const char *);
CUTBoolean cutCheckCmdLineFlag(int, const char **, const char *);
CUTBoolean cutGetCmdLineArgumenti(int, const char **, const char *, int *);
CUTBoolean cutGetCmdLineArgumentf(int, const char **, const char *, float *);
CUTBoolean cutGetCmdLineArgumentstr(int, const char **, const char *, char **);
CUTBoolean cutCreateTimer(unsigned *), cutDeleteTimer(unsigned), cutStartTimer(unsigned), cutResetTimer(unsigned);
float cutGetTimerValue(unsigned), cutGetAverageTimerValue(unsigned);
CUTBoolean cutReadFilef(const char *, float **, unsigned *, bool = false);
CUTBoolean cutWriteFilef(const char *, const float *, unsigned, float, bool = false);
CUTBoolean cutReadFileb(const char *, char **, unsigned *, bool = false);
CUTBoolean cutWriteFileb(const char *, const char *, unsigned, bool = false);
CUTBoolean cutLoadPGMf(const char *, float **, unsigned *, unsigned *);
CUTBoolean cutLoadPPM4ub(const char *, unsigned char **, unsigned *, unsigned *);
CUTBoolean cutSavePPM4ub(const char *, unsigned char *, unsigned, unsigned);
CUTBoolean cutComparePPM(const char *, const char *, float, float, bool = false);
CUTBoolean cutComparef(const float *, const float *, unsigned);
CUTBoolean cutComparefe(const float *, const float *, unsigned, float);
CUTBoolean cutComparefet(const float *, const float *, unsigned, float, float);
CUTBoolean cutCompareL2fe(const float *, const float *, unsigned, float);
}
