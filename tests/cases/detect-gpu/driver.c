/* Both NVML and the CUDA driver, for two cards. As in the real ones, only the second obeys CUDA_VISIBLE_DEVICES. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const int capabilities[] = { 86, 90 };

int hang(void)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/../hangs", getenv("LD_LIBRARY_PATH"));
    FILE *log = fopen(path, "a");
    fputs("hang\n", log);
    fclose(log);
    return sleep(100);
}

int nvmlInit_v2(void) { return STATUS; }
int nvmlDeviceGetCount_v2(unsigned *count) { return *count = 2, 0; }
int nvmlDeviceGetHandleByIndex_v2(unsigned i, const int **device) { return *device = &capabilities[i], 0; }
int nvmlDeviceGetCudaComputeCapability(const int *device, int *major, int *minor) { return *major = *device / 10, *minor = *device % 10, 0; }
int nvmlSystemGetDriverVersion(char *text, unsigned size) { return strncpy(text, "999.1", size), 0; }
int nvmlSystemGetCudaDriverVersion(int *version) { return *version = 19020, 0; }

static const char *visible(void) { return getenv("CUDA_VISIBLE_DEVICES"); }
int cuInit(unsigned flags) { return visible() && !*visible() ? 100 : STATUS; }
int cuDeviceGetCount(int *count) { return *count = visible() ? 1 : 2, 0; }
int cuDeviceGet(int *device, int i) { return *device = visible() ? atoi(visible()) : i, 0; }
int cuDeviceGetAttribute(int *value, int attribute, int device) { return *value = attribute == 75 ? capabilities[device] / 10 : capabilities[device] % 10, 0; }
int cuGetErrorName(int error, const char **name) { return *name = "made up", 0; }
