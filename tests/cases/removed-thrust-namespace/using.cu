#include <thrust/device_ptr.h>
#include <thrust/reduce.h>

using namespace thrust;

int main(int argc, char **)
{
	device_ptr<int> none;

	// Naming the kernels is enough; they run only with an argument.
	return argc > 1 ? reduce(thrust::cuda::par, none, none) : 0;
}
