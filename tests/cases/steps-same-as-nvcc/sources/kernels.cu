__device__ __noinline__ float shared_helper(float x) { return tanf(x); }

template <int N> __global__ void series(float *p)
{
    __shared__ float tile[32 * N];
    tile[threadIdx.x] = *p;
    __syncthreads();
#pragma unroll
    for (int i = 0; i < 6; i++) p[i] = sinf(tile[i * N]) + shared_helper(p[i]);
}

void launch(float *p) { series<1><<<1, 1>>>(p), series<2><<<1, 1>>>(p), series<3><<<1, 1>>>(p), series<4><<<1, 1>>>(p); }
