// Many unrolled kernels: most of the time goes to the optimizer and to ptxas.
template <int N> __global__ void series(const float *in, float *out)
{
	float sum = 0;

#pragma unroll
	for (int i = 0; i < 16 + N; i++)
		sum += sinf(in[threadIdx.x + i] * (i + N)) / (1 + expf(sum));
	out[threadIdx.x] = sum;
}

template <int N> void launch(const float *in, float *out)
{
	series<N><<<1, 128>>>(in, out);
	if constexpr (N > 1)
		launch<N - 1>(in, out);
}

void launch_all(const float *in, float *out)
{
	launch<15>(in, out);
}
