#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/sort.h>

int sorted_sum(const int *values, int count)
{
	thrust::device_vector<int> keys(values, values + count);

	thrust::sort(keys.begin(), keys.end());
	return thrust::reduce(keys.begin(), keys.end());
}
