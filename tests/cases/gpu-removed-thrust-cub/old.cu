#include <cstdio>
#include <cub/block/block_reduce.cuh>
#include <cub/iterator/counting_input_iterator.cuh>
#include <cub/iterator/transform_input_iterator.cuh>
#include <thrust/device_vector.h>
#include <thrust/random/linear_congruential_engine.h>
#include <thrust/random/normal_distribution.h>
#include <thrust/system/cuda/experimental/pinned_allocator.h>

struct is_odd : thrust::unary_function<int, bool> {
    __host__ __device__ bool operator()(argument_type n) const { return n % 2; }
};

struct halve {
    __host__ __device__ float operator()(int n) const { return n / 2.0f; }
};

// The iterator's own value type is int, so the halves are cut off before they are added.
typedef cub::TransformInputIterator<int, halve, cub::CountingInputIterator<int>> Halves;

__global__ void reduce(Halves halves, int *out)
{
    typedef cub::BlockReduce<int, 64> Block;
    __shared__ Block::TempStorage first, second;
    int sum = Block(first).Reduce(int(halves[threadIdx.x] * 2), cub::Sum());
    int lane = Block(second).Reduce((int)cub::LaneId(), cub::Max());
    if (threadIdx.x == 0) out[0] = sum, out[1] = lane;
}

int main()
{
    thrust::minstd_rand old_engine, new_engine;
    if (thrust::random::experimental::normal_distribution<float>(5, 2)(old_engine) !=
        thrust::normal_distribution<float>(5, 2)(new_engine)) return 1;
    if (cudaFree(0) != cudaSuccess) return 77;

    int sum = 0;
    for (int n = 3; n < 67; n++) sum += n / 2 * 2;
    thrust::device_vector<int> out(3);
    reduce<<<1, 64>>>(Halves(cub::CountingInputIterator<int>(3), halve()), out.data().get());
    thrust::host_vector<int, thrust::cuda::experimental::pinned_allocator<int>> got = out;
    int even = thrust::count_if(out.begin(), out.end(), thrust::not1(is_odd()));
    int set = thrust::count_if(got.begin(), got.end(), thrust::identity<int>());
    cudaPointerAttributes memory;
    cudaPointerGetAttributes(&memory, got.data());
    std::printf("sum %d (%d) lane %d (31) even %d (2) set %d (2) memory %d (1)\n", got[0], sum, got[1], even, set, memory.type);
    return !(got[0] == sum && got[1] == 31 && even == 2 && set == 2 && memory.type == cudaMemoryTypeHost);
}
