/* The page-locked allocator that Thrust 2 removed. */
#ifndef NVWRAP_PINNED_ALLOCATOR_H
#define NVWRAP_PINNED_ALLOCATOR_H

#include <cstddef>
#include <cuda_runtime_api.h>
#include <new>
#include <thrust/system/cuda/execution_policy.h>

THRUST_NAMESPACE_BEGIN
namespace system
{
namespace cuda
{
namespace experimental
{
template <class T> struct pinned_allocator {
	typedef T value_type;
	typedef T *pointer;
	typedef const T *const_pointer;
	typedef T &reference;
	typedef const T &const_reference;
	typedef std::size_t size_type;
	typedef std::ptrdiff_t difference_type;

	template <class U> struct rebind {
		typedef pinned_allocator<U> other;
	};

	pinned_allocator() = default;

	template <class U> pinned_allocator(const pinned_allocator<U> &)
	{
	}

	size_type max_size() const
	{
		return size_type(-1) / sizeof(T);
	}

	pointer allocate(size_type count, const void * = 0)
	{
		void *memory = 0;

		if (count <= max_size() && cudaMallocHost(&memory, count * sizeof(T)) == cudaSuccess)
			return static_cast<pointer>(memory);
		cudaGetLastError();
		throw std::bad_alloc();
	}

	void deallocate(pointer memory, size_type)
	{
		cudaFreeHost(memory);
	}

	bool operator==(const pinned_allocator &) const
	{
		return true;
	}

	bool operator!=(const pinned_allocator &) const
	{
		return false;
	}
};
} // namespace experimental
} // namespace cuda
} // namespace system

namespace cuda
{
namespace experimental
{
using system::cuda::experimental::pinned_allocator;
}
} // namespace cuda

namespace experimental
{
namespace cuda
{
using system::cuda::experimental::pinned_allocator;
}
} // namespace experimental
THRUST_NAMESPACE_END

#endif
