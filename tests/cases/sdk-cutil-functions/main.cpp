#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <cutil.h>

extern "C" void stop_from_c(unsigned timer);

static void save(const char *path, const char *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    fwrite(bytes, 1, size, file);
    fclose(file);
}

static void options(int argc, const char **argv)
{
    int count = 0, bad = 7;
    float scale = 0;
    char *name;
    assert(cutGetCmdLineArgumenti(argc, argv, "count", &count) && count == 12);
    assert(!cutGetCmdLineArgumenti(argc, argv, "bad", &bad) && !cutGetCmdLineArgumenti(argc, argv, "bare", &bad));
    assert(bad == 7);
    assert(cutGetCmdLineArgumentf(argc, argv, "scale", &scale) && scale == 2.5f);
    assert(cutGetCmdLineArgumentstr(argc, argv, "name", &name) && !strcmp(name, "a=b"));
    cutFree(name);
    assert(!cutGetCmdLineArgumentstr(argc, argv, "absent", &name) && !name);
    assert(cutCheckCmdLineFlag(argc, argv, "bare") && cutCheckCmdLineFlag(argc, argv, "count"));
    assert(!cutCheckCmdLineFlag(argc, argv, "bar") && !cutCheckCmdLineFlag(argc, argv, "positional"));
}

static void timers()
{
    unsigned idle, timer;
    assert(cutCreateTimer(&idle) && cutCreateTimer(&timer) && idle != timer);
    for (int lap = 0; lap < 2; lap++) {
        cutStartTimer(timer);
        usleep(20000);
        stop_from_c(timer);
    }
    float total = cutGetTimerValue(timer);
    usleep(2000);
    assert(total >= 39 && total < 20000 && cutGetTimerValue(timer) == total);
    assert(cutGetAverageTimerValue(timer) == total / 2 && cutGetTimerValue(idle) == 0);
    assert(cutResetTimer(timer) && cutGetTimerValue(timer) == 0);
    assert(cutDeleteTimer(timer) && !cutStartTimer(timer) && !cutStartTimer(0));
}

static void files()
{
    float values[300], *read = NULL;
    unsigned count = 0;
    for (int i = 0; i < 300; i++) values[i] = i * 0.25f - 9;
    assert(cutWriteFilef("data/values", values, 300, 0.1f));
    char *path = cutFindFilePath("values", NULL);
    assert(path && cutReadFilef(path, &read, &count) && count == 300 && !memcmp(read, values, sizeof values));
    count = 299;
    assert(!cutReadFilef(path, &read, &count));
    cutFree(read);
    cutFree(path);
    assert(!cutFindFilePath("absent", "./program"));
    read = NULL;
    save("words", "1 2 three", 9);
    assert(!cutReadFilef("words", &read, &count) && !read);
    char *letters = NULL;
    assert(cutWriteFileb("letters", "a#c", 3) && cutReadFileb("letters", &letters, &count));
    assert(count == 3 && !memcmp(letters, "a#c", 3));
    cutFree(letters);
}

static void images()
{
    unsigned width, height;
    float *grey = NULL;
    static const char pgm[] = "P5\n# a comment\n3 1\n255\n\n\x33\xff";
    save("grey.pgm", pgm, sizeof pgm - 1);
    assert(cutLoadPGMf("grey.pgm", &grey, &width, &height) && width == 3 && height == 1);
    assert(grey[0] == 10 / 255.0f && grey[1] == 0.2f && grey[2] == 1);
    save("short.pgm", pgm, sizeof pgm - 2);
    assert(!cutLoadPGMf("short.pgm", &grey, &width, &height));
    cutFree(grey);
    unsigned char pixels[] = {1, 2, 3, 0, 4, 5, 6, 0}, *colour;
    assert(cutSavePPM4ub("a.ppm", pixels, 1, 2) && cutLoadPPM4ub("a.ppm", &colour, &width, &height));
    assert(width == 1 && height == 2 && !memcmp(colour, pixels, 8));
    cutFree(colour);
    pixels[5] += 3;
    assert(cutSavePPM4ub("b.ppm", pixels, 1, 2));
    assert(cutComparePPM("a.ppm", "b.ppm", 4, 0) && !cutComparePPM("a.ppm", "b.ppm", 2, 0));
}

static void comparisons()
{
    float a[] = {3, 4, 0, 0}, b[] = {3, 4.5f, 0, 0}, broken[] = {3, NAN, 0, 0};
    assert(cutComparef(a, a, 4) && !cutComparef(a, b, 4));
    assert(cutComparefe(a, b, 4, 0.5f) && !cutComparefe(a, b, 4, 0.4f) && !cutComparefe(a, broken, 4, 9));
    assert(cutComparefet(a, b, 4, 0.1f, 0.3f) && !cutComparefet(a, b, 4, 0.1f, 0.25f));
    assert(cutCompareL2fe(a, b, 4, 0.11f) && !cutCompareL2fe(a, b, 4, 0.09f) && !cutCompareL2fe(a, broken, 4, 9));
}

int main(int argc, const char **argv)
{
    options(argc, argv);
    timers();
    files();
    images();
    comparisons();
}
