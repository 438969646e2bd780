#include "shared.h"
int launch(float *p, unsigned count);

int main(void) { return launch(0, LIMIT); }
