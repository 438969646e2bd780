/*
 * Records each device variable's name as nvcc's generated code registers it. This part is for nvcc's last host
 * compile alone. That file already holds the text of the C library's headers, so nothing can be included here.
 */
#if defined(__cplusplus) && defined(__CUDA_ARCH__) && !defined(__CUDACC__) && !defined(NVWRAP_SYMBOL_REGISTRY_H)
#define NVWRAP_SYMBOL_REGISTRY_H

/* Hidden, because a visible static in an inline function would keep a MEX file or a plug-in from unloading. */
#ifdef _MSC_VER
#define NVWRAP_SYMBOL_PRIVATE
#define NVWRAP_SYMBOL_NEW new nvwrap_symbol
typedef size_t nvwrap_size;
#else
#define NVWRAP_SYMBOL_PRIVATE __attribute__((visibility("hidden")))
#define NVWRAP_SYMBOL_NEW static_cast<nvwrap_symbol *>(__builtin_malloc(sizeof(nvwrap_symbol)))
typedef __SIZE_TYPE__ nvwrap_size;
#endif

struct nvwrap_symbol {
	const void *address;
	const char *name;
	nvwrap_symbol *next;
};

NVWRAP_SYMBOL_PRIVATE inline nvwrap_symbol *&nvwrap_symbols()
{
	static nvwrap_symbol *first;

	return first;
}

/* These two take a position in a name and return the next one, or null when the name does not go on that way. */
inline const char *nvwrap_symbol_skip(const char *at, const char *text)
{
	while (at && *text)
		at = *at == *text++ ? at + 1 : 0;
	return at;
}

inline const char *nvwrap_symbol_length(const char *at, int &length)
{
	for (length = 0; at && *at >= '0' && *at <= '9'; at++)
		length = length * 10 + (*at - '0');
	return length ? at : 0;
}

/* Whether `at` is the tail of a mangled name, such as 2ns3tabE for ns::tab. */
inline bool nvwrap_symbol_is_nested(const char *at, const char *name)
{
	int length;

	while ((at = nvwrap_symbol_length(at, length)) != 0) {
		while (length--)
			if (*at++ != *name++)
				return false;
		if (!*name)
			return *at == 'E';
		if (!(name = nvwrap_symbol_skip(name, "::")))
			return false;
	}
	return false;
}

inline bool nvwrap_symbol_is_named(const char *registered, const char *name)
{
	int length;
	/* Under -rdc a static variable is __nv_static_LENGTH_FILE_NAME. */
	const char *file = nvwrap_symbol_length(nvwrap_symbol_skip(registered, "__nv_static_"), length);
	const char *own = file ? file + length + 2 : registered;
	const char *end = nvwrap_symbol_skip(own, name);

	return (end && !*end) || nvwrap_symbol_is_nested(nvwrap_symbol_skip(own, "_ZN"), name);
}

/*
 * What to pass to the runtime for an argument of type char *, whose own address is `holder`: the argument when it is
 * itself a device variable, else the one variable that it names. Anything else is left for the runtime to refuse.
 */
extern "C" NVWRAP_SYMBOL_PRIVATE inline const void *nvwrap_symbol_find(const void *holder, const char *name)
{
	const void *found = holder;
	int matches = 0;

	for (nvwrap_symbol *symbol = nvwrap_symbols(); symbol; symbol = symbol->next)
		if (symbol->address == holder || symbol->address == name)
			return symbol->address;
	if (!name)
		return holder;
	for (nvwrap_symbol *symbol = nvwrap_symbols(); symbol; symbol = symbol->next) {
		if (symbol->address != found && nvwrap_symbol_is_named(symbol->name, name)) {
			found = symbol->address;
			matches++;
		}
	}
	return matches == 1 ? found : name;
}

extern "C" void __cudaRegisterVar(void **, char *, char *, const char *, int, nvwrap_size, int, int);

extern "C" NVWRAP_SYMBOL_PRIVATE inline void nvwrap_symbol_register(void **module, char *address, char *device,
								    const char *name, int external, nvwrap_size size,
								    int constant, int global)
{
	if (nvwrap_symbol *symbol = NVWRAP_SYMBOL_NEW) {
		symbol->address = address;
		symbol->name = name;
		symbol->next = nvwrap_symbols();
		nvwrap_symbols() = symbol;
	}
	__cudaRegisterVar(module, address, device, name, external, size, constant, global);
}

#define __cudaRegisterVar nvwrap_symbol_register
#endif
