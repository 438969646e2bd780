#include <cstdio>
#ifndef NO_THRUST
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#include <thrust/scan.h>
#include <thrust/sort.h>
#endif

// The odd lanes fall behind; before Volta the warp was whole again at the shuffle.
__global__ void count_lanes(int *out)
{
    int v = 1;
    if (threadIdx.x & 1)
        for (long long t = clock64(); clock64() - t < 200 * threadIdx.x;) {}
    for (int d = 16; d; d /= 2) v += __shfl_down(v, d);
    if (threadIdx.x == 0) *out = v;
}

int lanes(int *out)
{
#ifndef NO_THRUST
    const int n = 100003;
    thrust::host_vector<int> host(n);
    for (int i = 0; i < n; i++) host[i] = i * 7919LL % n;
    thrust::device_vector<int> keys = host, ones(n, 1);
    thrust::sort(keys.begin(), keys.end());
    thrust::exclusive_scan(ones.begin(), ones.end(), ones.begin());
    thrust::host_vector<int> sorted = keys, scanned = ones;
    bool sorted_right = true, scanned_right = true;
    for (int i = 0; i < n; i++) sorted_right &= sorted[i] == i, scanned_right &= scanned[i] == i;
    std::printf("sorted %d scanned %d ", sorted_right, scanned_right);
#endif
    count_lanes<<<1, 32>>>(out);
    cudaDeviceSynchronize();
    return *out;
}
