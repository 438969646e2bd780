#ifdef PREPROCESSOR
#error stop
#endif

__global__ void faulty(int *p)
{
#ifdef FRONT_END
    *p = undeclared;
#endif
#if defined(DEVICE_ONLY) && __CUDA_ARCH__ == 900
    *p = undeclared;
#endif
#ifdef PTXAS
    asm("no.such.instruction;");
#endif
}

#ifdef HOST_COMPILER
bool less(int a, unsigned b) { return a < b; }
#endif
