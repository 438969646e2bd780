/* The spellings without underscores that device intrinsics had until CUDA 11. */
#if defined(__CUDACC__) && !defined(NVWRAP_DEVICE_FUNCTIONS_H)
#define NVWRAP_DEVICE_FUNCTIONS_H

#include "../shared/portable.h"

#define NVWRAP_ALIAS(type, name, parameters, value)                                                                    \
	NVWRAP_YIELDING __device__ type name parameters                                                                \
	{                                                                                                              \
		return value;                                                                                          \
	}

#define NVWRAP_ROUNDED(type, name, from, usual)                                                                        \
	NVWRAP_ALIAS(type, name, (from x, cudaRoundMode mode = usual),                                                 \
		     mode == cudaRoundNearest  ? __##name##_rn(x)                                                      \
		     : mode == cudaRoundZero   ? __##name##_rz(x)                                                      \
		     : mode == cudaRoundPosInf ? __##name##_ru(x)                                                      \
					       : __##name##_rd(x))

/* One unsigned operand makes the product unsigned. */
#define NVWRAP_HIGH_HALF(type, name, signed_form, unsigned_form)                                                       \
	NVWRAP_ALIAS(type, name, (type a, type b), signed_form(a, b))                                                  \
	NVWRAP_ALIAS(unsigned type, name, (unsigned type a, unsigned type b), unsigned_form(a, b))                     \
	NVWRAP_ALIAS(unsigned type, name, (type a, unsigned type b), unsigned_form(a, b))                              \
	NVWRAP_ALIAS(unsigned type, name, (unsigned type a, type b), unsigned_form(a, b))

NVWRAP_HIGH_HALF(int, mulhi, __mulhi, __umulhi)
NVWRAP_HIGH_HALF(long long, mul64hi, __mul64hi, __umul64hi)
NVWRAP_ALIAS(int, mul24, (int a, int b), __mul24(a, b))
NVWRAP_ALIAS(unsigned, umul24, (unsigned a, unsigned b), __umul24(a, b))
NVWRAP_ALIAS(int, float_as_int, (float x), __float_as_int(x))
NVWRAP_ALIAS(unsigned, float_as_uint, (float x), __float_as_uint(x))
NVWRAP_ALIAS(float, int_as_float, (int x), __int_as_float(x))
NVWRAP_ALIAS(float, uint_as_float, (unsigned x), __uint_as_float(x))
NVWRAP_ALIAS(float, saturate, (float x), __saturatef(x))
NVWRAP_ROUNDED(int, float2int, float, cudaRoundZero)
NVWRAP_ROUNDED(unsigned, float2uint, float, cudaRoundZero)
NVWRAP_ROUNDED(float, int2float, int, cudaRoundNearest)
NVWRAP_ROUNDED(float, uint2float, unsigned, cudaRoundNearest)
NVWRAP_ALIAS(void, syncthreads, (), __syncthreads())
NVWRAP_ALIAS(void, threadfence, (bool global = true), global ? __threadfence() : __threadfence_block())
NVWRAP_ALIAS(void, trap, (), __trap())

#undef NVWRAP_ALIAS
#undef NVWRAP_ROUNDED
#undef NVWRAP_HIGH_HALF
#endif
