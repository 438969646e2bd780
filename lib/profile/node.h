/* A YAML document as a tree that remembers where each part was written. Every function accepts a NULL node. */
#pragma once

#include "base/error.h"

#define PROFILE_SIZE_LIMIT (1 << 20)
#define PROFILE_DEPTH_LIMIT 16
#define PROFILE_NODE_LIMIT 100000
#define PROFILE_TEXT_LIMIT (4 << 20)

enum node_kind { NODE_TEXT, NODE_LIST, NODE_MAP };

/* A node's descendants follow it in memory. */
struct node {
	enum node_kind kind;
	int line;
	size_t span; /* itself and its descendants */
	const char *file;
	const char *key;  /* "" unless its parent is a map */
	const char *text; /* "" for a list, a map or null */
};

#define EACH_CHILD(child, parent)                                                                                      \
	for (const struct node *child = node_next(parent, NULL); child; child = node_next(parent, child)) /* NOLINT */

/* The child after `previous`, or the first. */
const struct node *node_next(const struct node *parent, const struct node *previous);
const struct node *node_get(const struct node *map, const char *key);
/* A member's text, or NULL if it is absent or empty. */
const char *node_text(const struct node *map, const char *key);
/* A list's texts; a lone text is a list of one. */
struct words node_words(const struct node *node);
struct words node_list(const struct node *map, const char *key);

/* Always false. The message starts with the node's file and line. */
#define node_error(node, err, ...) error_set(err, "%s:%d: %s", (node)->file, (node)->line, text_format(__VA_ARGS__))
/* Fails unless the node is a map with no keys but these, naming the nearest valid key. */
bool node_check_keys(const struct node *map, struct words keys, struct error *err);

/* NULL on failure. An empty document is an empty text. */
const struct node *node_parse(const char *file, struct bytes yaml, struct error *err);
const struct node *node_read(const char *file, struct error *err);

/* For the facts cache: appends a tree to a record, and takes the next tree off one. */
void node_save(const struct node *root, struct words *record);
const struct node *node_restore(const char *file, struct words *record);
