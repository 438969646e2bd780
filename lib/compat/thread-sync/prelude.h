/* A macro needs no header, so a host file's own feature macros still come before the C library. */
#define cudaThreadSynchronize cudaDeviceSynchronize
