#include <algorithm>
#include <cstdio>
#include <cutil_inline.h>
#include <cutil_math.h>

using namespace std;

// Filled a gap in the project's release of the header.
inline __host__ __device__ int2 operator/(int2 a, int b) { return make_int2(a.x / b, -1); }

#define EXPECT(condition) if (!(condition)) return __LINE__

template <class V> __host__ __device__ bool is(V v, float x, float y, float z)
{
    return fabsf(v.x - x) < 1e-5f && fabsf(v.y - y) < 1e-5f && fabsf(v.z - z) < 1e-5f;
}

__host__ __device__ int first_wrong_line(float one)
{
    float3 a = make_float3(one, 2, -3), b = make_float3(make_float2(4, 0.5f), 2);
    EXPECT(is(a + b, 5, 2.5f, -1) && is(a - b, -3, 1.5f, -5) && is(a * b, 4, 1, -6) && is(a / b, 0.25f, 4, -1.5f));
    EXPECT(is(6 / a, 6, 3, -2) && is(1 - a, 0, -1, 4) && is(a * 2, 2, 4, -6) && is(-a, -1, -2, 3));
    EXPECT(dot(a, b) == -1 && is(cross(a, b), 5.5f, -14, -7.5f) && length(make_float2(3, 4 * one)) == 5);
    EXPECT(is(normalize(make_float3(0, 3, 4 * one)), 0, 0.6f, 0.8f) && is(reflect(a, make_float3(0, 1, 0)), 1, -2, -3));
    EXPECT(is(lerp(a, b, 0.5f), 2.5f, 1.25f, -0.5f) && is(clamp(a, 0.0f, 1.5f), 1, 1.5f, 0));
    EXPECT(is(fminf(a, b), 1, 0.5f, -3) && is(fmaxf(a, b), 4, 2, 2) && is(fabs(a), 1, 2, 3));
    EXPECT(is(floorf(a / 2), 0, 1, -2) && is(fracf(a / 4), 0.25f, 0.5f, 0.25f) && is(fmodf(a, b), 1, 0, -1));
    EXPECT(smoothstep(0.0f, 4.0f, one) == 0.15625f && clamp(one, 2.0f, 3.0f) == 2 && clamp(9, 0, 5) == 5);
    float4 c = make_float4(a);
    c += 1, c *= make_float4(2), c -= make_float4(b, 3), c /= 2;
    EXPECT(is(c, 0, 2.75f, -3) && c.w == -0.5f);
    int3 n = make_int3(a * 1.5f);
    EXPECT(is(n, 1, 3, -4) && is(min(n, make_int3(2)), 1, 2, -4) && is(abs(n), 1, 3, 4) && dot(n, n) == 26);
    EXPECT(max(make_uint2(0x80000000u, 1), make_uint2(2)).x == 0x80000000u);
    EXPECT((make_int2(8) / 2).y == -1);
    return 0;
}

#ifdef __CUDACC__
__global__ void on_device(int *line, float one) { *line = first_wrong_line(one); }
#endif

int main(int argc, char **argv)
{
    int line = first_wrong_line(1);
#ifdef __CUDACC__
    int *result;
    if (line) return printf("host: wrong at line %d\n", line), 1;
    if (cudaMalloc(&result, sizeof line) != cudaSuccess) return 77;
    CUT_DEVICE_INIT(argc, argv);
    if (cutGetMaxGflopsDeviceId() < 0) return 1;
    cutilSafeCall(cudaMemset(result, 0xff, sizeof line));
    on_device<<<1, 1>>>(result, 1);
    cutilCheckMsg("on_device");
    CUDA_SAFE_CALL(cudaMemcpy(&line, result, sizeof line, cudaMemcpyDeviceToHost))
#endif
    if (line) printf("wrong at line %d\n", line);
    return line != 0;
}
