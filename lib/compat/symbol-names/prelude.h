/*
 * Until CUDA 5 a device variable could be given by name: cudaMemcpyToSymbol("table", ...). That still compiles, and
 * fails at run time. Having no symptom, this piece comes in with others that show a source to be that old.
 */
#if defined(__CUDACC__) && !defined(NVWRAP_SYMBOL_NAMES_H)
#define NVWRAP_SYMBOL_NAMES_H

/* In early.h. */
extern "C" const void *nvwrap_symbol_find(const void *holder, const char *name);

/* By reference, since the argument may be a device variable that holds a pointer. */
#define NVWRAP_BY_NAME(text)                                                                                           \
	static inline cudaError_t cudaMemcpyToSymbol(text *const &name, const void *from, size_t size,                 \
						     size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice)  \
	{                                                                                                              \
		return cudaMemcpyToSymbol(nvwrap_symbol_find(&name, name), from, size, offset, kind);                  \
	}                                                                                                              \
	static inline cudaError_t cudaMemcpyToSymbolAsync(                                                             \
		text *const &name, const void *from, size_t size, size_t offset = 0,                                   \
		cudaMemcpyKind kind = cudaMemcpyHostToDevice, cudaStream_t stream = 0)                                 \
	{                                                                                                              \
		return cudaMemcpyToSymbolAsync(nvwrap_symbol_find(&name, name), from, size, offset, kind, stream);     \
	}                                                                                                              \
	static inline cudaError_t cudaMemcpyFromSymbol(void *to, text *const &name, size_t size, size_t offset = 0,    \
						       cudaMemcpyKind kind = cudaMemcpyDeviceToHost)                   \
	{                                                                                                              \
		return cudaMemcpyFromSymbol(to, nvwrap_symbol_find(&name, name), size, offset, kind);                  \
	}                                                                                                              \
	static inline cudaError_t cudaMemcpyFromSymbolAsync(                                                           \
		void *to, text *const &name, size_t size, size_t offset = 0,                                           \
		cudaMemcpyKind kind = cudaMemcpyDeviceToHost, cudaStream_t stream = 0)                                 \
	{                                                                                                              \
		return cudaMemcpyFromSymbolAsync(to, nvwrap_symbol_find(&name, name), size, offset, kind, stream);     \
	}                                                                                                              \
	static inline cudaError_t cudaGetSymbolAddress(void **address, text *const &name)                              \
	{                                                                                                              \
		return cudaGetSymbolAddress(address, nvwrap_symbol_find(&name, name));                                 \
	}                                                                                                              \
	static inline cudaError_t cudaGetSymbolSize(size_t *size, text *const &name)                                   \
	{                                                                                                              \
		return cudaGetSymbolSize(size, nvwrap_symbol_find(&name, name));                                       \
	}

NVWRAP_BY_NAME(const char)
NVWRAP_BY_NAME(char)

#undef NVWRAP_BY_NAME
#endif
