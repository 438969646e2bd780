#include <stdio.h>

int part(void);
extern "C" int plain(void);

int main() { printf("%d\n", part() + plain()); }
