#include <unistd.h>
#include <cuda_runtime.h>
#include <helper_cuda.h>
#include <helper_functions.h>

int main(int argc, const char **argv)
{
    if (checkCmdLineFlag(argc, argv, "fail")) {
        checkCudaErrors(cudaSetDevice(9));
        return 0;
    }
    char *file;
    assert(getCmdLineArgumentInt(argc, argv, "n") == 5 && getCmdLineArgumentInt(argc, argv, "n=") == 5);
    assert(getCmdLineArgumentInt(argc, argv, "size") == 64 && getCmdLineArgumentInt(argc, argv, "absent") == 0);
    assert(getCmdLineArgumentFloat(argc, argv, "ratio") == 0.5f && !checkCmdLineFlag(argc, argv, "rat"));
    assert(getCmdLineArgumentString(argc, argv, "file", &file) && !strcmp(file, "a.pgm"));

    StopWatchInterface *timer = NULL;
    sdkCreateTimer(&timer);
    sdkStartTimer(&timer);
    usleep(20000);
    sdkStopTimer(&timer);
    assert(sdkGetTimerValue(&timer) >= 19 && sdkGetAverageTimerValue(&timer) == timer->getTime());
    sdkDeleteTimer(&timer);
    assert(!timer && sdkGetTimerValue(&timer) == 0);

    float grey[] = {0, 0.2f, 1, 0.6f}, *loaded = NULL, *read = NULL;
    unsigned width, height, count;
    assert(sdkSavePGM(file, grey, 2, 2) && sdkLoadPGM(sdkFindFilePath(file, argv[0]), &loaded, &width, &height));
    assert(width == 2 && compareData(grey, loaded, 4, 1 / 255.0f, 0) && sdkComparePGM(file, file, 0, 0, false));
    assert(sdkWriteFile("values", grey, 4, 0.1f, false) && sdkReadFile("values", &read, &count, false));
    assert(count == 4 && sdkCompareL2fe(grey, read, 4, 1e-6f));
    sdkDumpBin(grey, sizeof grey, "a.bin");
    grey[3] = 0.7f;
    sdkDumpBin(grey, sizeof grey, "b.bin");
    assert(sdkCompareBin2BinFloat("a.bin", "b.bin", 4, 0.2f, 0, NULL));
    assert(!sdkCompareBin2BinFloat("a.bin", "b.bin", 4, 0.05f, 0, NULL) && !compareData(grey, read, 4, 0.05f, 0));

    int device = findCudaDevice(argc, argv);
    assert(checkCudaCapabilities(7, 5) && !checkCudaCapabilities(8, 7));
    printf("chose %d\n", device);
}
