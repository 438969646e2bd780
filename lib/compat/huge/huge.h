#if defined(__USE_MISC) && !defined(HUGE)
#define HUGE 3.40282347e+38F
#endif
