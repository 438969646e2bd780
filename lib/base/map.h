/* A hash table from strings, which it does not copy, to pointers. All zeros is an empty one. */
#pragma once

#include "base/words.h"

struct map {
	struct map_entry *head;
};

/* NULL if the key is absent. */
void *map_get(const struct map *map, const char *key);
void map_put(struct map *map, const char *key, void *value);
bool map_has(const struct map *map, const char *key);
/* Uses the map as a set. Returns whether the key is new. */
bool map_add(struct map *map, const char *key);
/* In the order of insertion. */
struct words map_keys(const struct map *map);
