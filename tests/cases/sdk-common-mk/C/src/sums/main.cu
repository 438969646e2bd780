#include <cutil.h>
#include <limit.h>

#if !defined(FROM_MAKEFILE) || !defined(UNIX)
#error "flags were lost"
#endif

extern "C" int plain(int n);
int squares(int n);

__global__ void clear(int *value) { *value = 0; }

int main(int argc, char **argv)
{
    int to = LIMIT;
    cutGetCmdLineArgumenti(argc, (const char **)argv, "to", &to);
    printf("%d from C, %d from C++\n", plain(to), squares(to));
}
