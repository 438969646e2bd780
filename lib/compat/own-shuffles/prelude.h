/* Gives the toolkit's shuffles their names back as templates, which lose to a project's function of the same type. */
#if defined(__CUDACC__) && !defined(NVWRAP_OWN_SHUFFLES_H)
#define NVWRAP_OWN_SHUFFLES_H

#undef __shfl
#undef __shfl_up
#undef __shfl_down
#undef __shfl_xor

/* Only lock-step warps have them. Elsewhere a call must still fail under its own name. */
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ < 700
#define NVWRAP_SHUFFLE(name, type, lane_type)                                                                          \
	template <class T = type>                                                                                      \
	static __inline__ __device__ type __##name(type value, lane_type lane, int width = 32)                         \
	{                                                                                                              \
		return nvwrap_##name(static_cast<T>(value), lane, width);                                              \
	}

#define NVWRAP_SHUFFLES(type)                                                                                          \
	NVWRAP_SHUFFLE(shfl, type, int)                                                                                \
	NVWRAP_SHUFFLE(shfl_up, type, unsigned)                                                                        \
	NVWRAP_SHUFFLE(shfl_down, type, unsigned)                                                                      \
	NVWRAP_SHUFFLE(shfl_xor, type, int)

NVWRAP_SHUFFLES(int)
NVWRAP_SHUFFLES(unsigned)
NVWRAP_SHUFFLES(long)
NVWRAP_SHUFFLES(unsigned long)
NVWRAP_SHUFFLES(long long)
NVWRAP_SHUFFLES(unsigned long long)
NVWRAP_SHUFFLES(float)
NVWRAP_SHUFFLES(double)

#undef NVWRAP_SHUFFLE
#undef NVWRAP_SHUFFLES
#endif
#endif
