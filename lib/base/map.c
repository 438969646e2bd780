#include "base/map.h"

#include "base/text.h"

#define HASH_FUNCTION(key, length, hash) ((hash) = (unsigned)bytes_hash((struct bytes){ key, length }))
#define uthash_malloc(size) mem_alloc(size)
#define uthash_free(pointer, size)
#include <uthash.h>

struct map_entry {
	const char *key;
	void *value;
	UT_hash_handle hh;
};

static struct map_entry *map_find(const struct map *map, const char *key)
{
	struct map_entry *entry = NULL;

	HASH_FIND_STR(map->head, key, entry);
	return entry;
}

static struct map_entry *map_insert(struct map *map, const char *key)
{
	struct map_entry *entry = NEW(struct map_entry);

	entry->key = key;
	HASH_ADD_KEYPTR(hh, map->head, entry->key, strlen(key), entry);
	return entry;
}

void *map_get(const struct map *map, const char *key)
{
	struct map_entry *entry = map_find(map, key);

	return entry ? entry->value : NULL;
}

void map_put(struct map *map, const char *key, void *value)
{
	struct map_entry *entry = map_find(map, key);

	(entry ? entry : map_insert(map, key))->value = value;
}

bool map_has(const struct map *map, const char *key)
{
	return map_find(map, key) != NULL;
}

bool map_add(struct map *map, const char *key)
{
	return !map_has(map, key) && map_insert(map, key);
}

struct words map_keys(const struct map *map)
{
	struct words keys = { 0 };

	for (struct map_entry *entry = map->head; entry; entry = entry->hh.next)
		words_add(&keys, entry->key);
	return keys;
}
