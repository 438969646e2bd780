// Thrust's shape without its compile time: a kernel whose arguments are templates in ::cuda and ::cub.
namespace cuda
{
namespace std
{
template <class T> struct plus {
	enum { which = 1 };
};
}
}

namespace cub
{
template <class T> struct Share {
};
}

namespace thrust
{
namespace cub
{
}
namespace cuda
{
enum { which = 2 };
}
template <class Operation, class Share> __global__ void apply(Operation, Share)
{
}
}

using namespace thrust;

int main(int argc, char **)
{
	if (argc > 1)
		apply<<<1, 1>>>(::cuda::std::plus<int>(), ::cub::Share<int>());
	return ::cuda::std::plus<int>::which != 1 || thrust::cuda::which != 2;
}
