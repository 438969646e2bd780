#ifndef COUNT_H
#define COUNT_H

enum { BINS = 256 };

/* Why no GPU can be used, or NULL if one can. */
const char *gpu_problem();
/* Counts how often each byte value occurs. */
void count_on_gpu(const unsigned char *bytes, int size, unsigned *bins);

#endif
