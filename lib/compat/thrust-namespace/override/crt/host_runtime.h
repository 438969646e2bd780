/*
 * nvcc appends launch stubs to a source. They include this header and then write cuda::std with no leading
 * colons, which `using namespace thrust` makes ambiguous. None of the program's own text follows.
 */
#pragma GCC system_header
#include_next <crt/host_runtime.h>

/* The header also comes ahead of the source, where this macro of the stubs is not yet set. */
#if defined(__NV_CUBIN_HANDLE_STORAGE__) && !defined(cuda)
namespace cuda
{
}
namespace nvwrap_cuda = ::cuda;
#define cuda nvwrap_cuda
#endif
