#include <cutil.h>

int squares(int n) { return n * (n + 1) * (2 * n + 1) / 6; }
