#include "base/mem.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Noreturn void out_of_memory(void)
{
	fputs("nvwrap: out of memory\n", stderr);
	exit(1);
}

#define utarray_oom() out_of_memory()
#include <utarray.h>

/* Small allocations share a chunk, except under AddressSanitizer, which could not then tell them apart. */
#define CHUNK_SIZE (32 << 10)
#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#define SANITIZED true
#else
#define SANITIZED false
#endif

struct block {
	struct block *next;
	UT_array array; /* used only by the blocks behind vectors */
	max_align_t data[];
};

static struct block *pool;
static char *chunk;
static size_t chunk_left;

static struct block *block_new(size_t size)
{
	struct block *block = calloc(1, sizeof *block + size);

	if (!block)
		out_of_memory();
	block->next = pool;
	pool = block;
	return block;
}

void *mem_alloc(size_t size)
{
	size_t rounded = (size / alignof(max_align_t) + 1) * alignof(max_align_t);

	if (SANITIZED || size >= CHUNK_SIZE / 8)
		return block_new(size)->data;
	if (rounded > chunk_left) {
		chunk = (char *)block_new(CHUNK_SIZE)->data;
		chunk_left = CHUNK_SIZE;
	}
	chunk_left -= rounded;
	return chunk + chunk_left;
}

void *mem_copy(const void *data, size_t size)
{
	void *copy = mem_alloc(size);

	return size ? memcpy(copy, data, size) : copy;
}

const void *mem_mark(void)
{
	return pool;
}

void mem_release(const void *mark)
{
	chunk_left = 0;
	while (pool != mark) {
		struct block *next = pool->next;

		utarray_done(&pool->array);
		free(pool);
		pool = next;
	}
}

void *vec_extend(void *at, size_t count, void **store, size_t item_size)
{
	UT_array *array = *store;

	/* Move out when full, or when another copy of the vector has appended here. */
	if (!array || array->d != at || utarray_len(array) != count || count == array->n) {
		const UT_icd items = { .sz = item_size };

		array = *store = &block_new(0)->array;
		utarray_init(array, &items);
		utarray_reserve(array, count + 1);
		if (count)
			memcpy(array->d, at, count * item_size);
	}
	array->i = (unsigned)count + 1;
	return array->d;
}
