/*
 * Arithmetic on CUDA's float, int and uint vectors, element by element, for cutil_math.h and helper_math.h.
 * Releases of those headers had different sets and projects filled the gaps, so every function here gives way.
 */
#ifndef NVWRAP_VECTOR_MATH_H
#define NVWRAP_VECTOR_MATH_H

#include <cuda_runtime.h>
#include <math.h>
#include <stdlib.h>

#include "portable.h"

typedef unsigned int uint;
typedef unsigned short ushort;

#define NVWRAP_MATH(type, name, parameters, value)                                                                     \
	NVWRAP_YIELDING __host__ __device__ type name parameters                                                       \
	{                                                                                                              \
		return value;                                                                                          \
	}

/* clang-format off */
#ifndef __CUDACC__
NVWRAP_MATH(int, (min), (int a, int b), a < b ? a : b)
NVWRAP_MATH(int, (max), (int a, int b), a > b ? a : b)
NVWRAP_MATH(float, rsqrtf, (float x), 1.0f / sqrtf(x))
#endif

NVWRAP_MATH(float, lerp, (float a, float b, float t), a + t * (b - a))
NVWRAP_MATH(float, fracf, (float x), x - floorf(x))
NVWRAP_MATH(float, clamp, (float x, float low, float high), fmaxf(low, fminf(x, high)))
NVWRAP_MATH(int, clamp, (int x, int low, int high), x < low || high < low ? low : x > high ? high : x)
NVWRAP_MATH(uint, clamp, (uint x, uint low, uint high), x < low || high < low ? low : x > high ? high : x)
NVWRAP_MATH(float, nvwrap_ease, (float t), t * t * (3.0f - 2.0f * t))
NVWRAP_MATH(float, smoothstep, (float a, float b, float x), nvwrap_ease(clamp((x - a) / (b - a), 0.0f, 1.0f)))

/* A vector whose element e is ELEMENT(e, f), where f is an operator or a function. */
#define NVWRAP_EACH_2(T, ELEMENT, f) make_##T##2(ELEMENT(x, f), ELEMENT(y, f))
#define NVWRAP_EACH_3(T, ELEMENT, f) make_##T##3(ELEMENT(x, f), ELEMENT(y, f), ELEMENT(z, f))
#define NVWRAP_EACH_4(T, ELEMENT, f) make_##T##4(ELEMENT(x, f), ELEMENT(y, f), ELEMENT(z, f), ELEMENT(w, f))
#define NVWRAP_VECTOR(T, N, name, parameters, ELEMENT, f) \
	NVWRAP_MATH(T##N, name, parameters, NVWRAP_EACH_##N(T, ELEMENT, f))

#define NVWRAP_SCALAR(e, f) s
#define NVWRAP_OF_A(e, f) f(a.e)
#define NVWRAP_OF_AB(e, f) f(a.e, b.e)
#define NVWRAP_OF_ABC(e, f) f(a.e, b.e, c.e)
#define NVWRAP_OF_AST(e, f) f(a.e, s, t)
#define NVWRAP_A_OP_B(e, op) a.e op b.e
#define NVWRAP_A_OP_S(e, op) a.e op s
#define NVWRAP_S_OP_A(e, op) s op a.e
#define NVWRAP_CHOOSE(e, op) a.e op b.e ? a.e : b.e

#define NVWRAP_OPERATOR(T, N, op, assign) \
	NVWRAP_VECTOR(T, N, operator op, (T##N a, T##N b), NVWRAP_A_OP_B, op) \
	NVWRAP_VECTOR(T, N, operator op, (T##N a, T s), NVWRAP_A_OP_S, op) \
	NVWRAP_VECTOR(T, N, operator op, (T s, T##N a), NVWRAP_S_OP_A, op) \
	NVWRAP_MATH(void, operator assign, (T##N &a, T##N b), (void)(a = NVWRAP_EACH_##N(T, NVWRAP_A_OP_B, op))) \
	NVWRAP_MATH(void, operator assign, (T##N &a, T s), (void)(a = NVWRAP_EACH_##N(T, NVWRAP_A_OP_S, op)))

#define NVWRAP_DOT_2 a.x * b.x + a.y * b.y
#define NVWRAP_DOT_3 NVWRAP_DOT_2 + a.z * b.z
#define NVWRAP_DOT_4 NVWRAP_DOT_3 + a.w * b.w

#define NVWRAP_ANY_VECTOR(T, N, Other, Another) \
	NVWRAP_VECTOR(T, N, make_##T##N, (T s), NVWRAP_SCALAR, ~) \
	NVWRAP_VECTOR(T, N, make_##T##N, (Other##N a), NVWRAP_OF_A, T) \
	NVWRAP_VECTOR(T, N, make_##T##N, (Another##N a), NVWRAP_OF_A, T) \
	NVWRAP_OPERATOR(T, N, +, +=) \
	NVWRAP_OPERATOR(T, N, -, -=) \
	NVWRAP_OPERATOR(T, N, *, *=) \
	NVWRAP_OPERATOR(T, N, /, /=) \
	NVWRAP_VECTOR(T, N, clamp, (T##N a, T s, T t), NVWRAP_OF_AST, clamp) \
	NVWRAP_VECTOR(T, N, clamp, (T##N a, T##N b, T##N c), NVWRAP_OF_ABC, clamp) \
	NVWRAP_MATH(T, dot, (T##N a, T##N b), NVWRAP_DOT_##N)

#define NVWRAP_INTEGER_VECTOR(T, N, Other) \
	NVWRAP_ANY_VECTOR(T, N, Other, float) \
	NVWRAP_VECTOR(T, N, (min), (T##N a, T##N b), NVWRAP_CHOOSE, <) \
	NVWRAP_VECTOR(T, N, (max), (T##N a, T##N b), NVWRAP_CHOOSE, >)

#define NVWRAP_VECTORS(N) \
	NVWRAP_INTEGER_VECTOR(int, N, uint) \
	NVWRAP_INTEGER_VECTOR(uint, N, int) \
	NVWRAP_ANY_VECTOR(float, N, int, uint) \
	NVWRAP_VECTOR(int, N, operator-, (int##N a), NVWRAP_OF_A, -) \
	NVWRAP_VECTOR(int, N, abs, (int##N a), NVWRAP_OF_A, abs) \
	NVWRAP_VECTOR(float, N, operator-, (float##N a), NVWRAP_OF_A, -) \
	NVWRAP_VECTOR(float, N, fabs, (float##N a), NVWRAP_OF_A, fabsf) \
	NVWRAP_VECTOR(float, N, floor, (float##N a), NVWRAP_OF_A, floorf) \
	NVWRAP_VECTOR(float, N, floorf, (float##N a), NVWRAP_OF_A, floorf) \
	NVWRAP_VECTOR(float, N, fracf, (float##N a), NVWRAP_OF_A, fracf) \
	NVWRAP_VECTOR(float, N, fminf, (float##N a, float##N b), NVWRAP_OF_AB, fminf) \
	NVWRAP_VECTOR(float, N, fmaxf, (float##N a, float##N b), NVWRAP_OF_AB, fmaxf) \
	NVWRAP_VECTOR(float, N, fmodf, (float##N a, float##N b), NVWRAP_OF_AB, fmodf) \
	NVWRAP_VECTOR(float, N, smoothstep, (float##N a, float##N b, float##N c), NVWRAP_OF_ABC, smoothstep) \
	NVWRAP_MATH(float##N, lerp, (float##N a, float##N b, float t), a + t * (b - a)) \
	NVWRAP_MATH(float, length, (float##N a), sqrtf(dot(a, a))) \
	NVWRAP_MATH(float##N, normalize, (float##N a), a * rsqrtf(dot(a, a)))

NVWRAP_VECTORS(2)
NVWRAP_VECTORS(3)
NVWRAP_VECTORS(4)

/* A longer vector is padded with zero, and a shorter one drops the last element. */
#define NVWRAP_RESIZE(T) \
	NVWRAP_MATH(T##2, make_##T##2, (T##3 a), make_##T##2(a.x, a.y)) \
	NVWRAP_MATH(T##3, make_##T##3, (T##4 a), make_##T##3(a.x, a.y, a.z)) \
	NVWRAP_MATH(T##3, make_##T##3, (T##2 a, T z = 0), make_##T##3(a.x, a.y, z)) \
	NVWRAP_MATH(T##4, make_##T##4, (T##3 a, T w = 0), make_##T##4(a.x, a.y, a.z, w))

NVWRAP_RESIZE(float)
NVWRAP_RESIZE(int)
NVWRAP_RESIZE(uint)

NVWRAP_MATH(float3, cross, (float3 a, float3 b),
	make_float3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x))
NVWRAP_MATH(float3, reflect, (float3 ray, float3 normal), ray - 2.0f * normal * dot(normal, ray))
/* clang-format on */

#endif
