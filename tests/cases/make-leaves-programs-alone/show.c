#include <stdio.h>
#include <stdlib.h>

int main(void) { return printf("[%s]\n", getenv("LD_PRELOAD") ? getenv("LD_PRELOAD") : "unset") < 0; }
