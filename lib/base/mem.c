#include "base/mem.h"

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

struct block {
	struct block *next;
	UT_array array; /* used only by the blocks behind vectors */
	max_align_t data[];
};

static struct block *pool;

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
	return block_new(size)->data;
}

void *mem_copy(const void *data, size_t size)
{
	void *copy = mem_alloc(size);

	return size ? memcpy(copy, data, size) : copy;
}

void mem_release_all(void)
{
	while (pool) {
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
