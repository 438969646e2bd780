/* Elements and attributes as MATLAB's options files have them. They hold bare `&`, which XML libraries reject. */
#pragma once

#include "base/error.h"

struct attribute {
	const char *name;
	const char *value;
	int line;
};

struct element {
	const char *name;
	int line;
	VEC(struct attribute) attributes;
	VEC(const struct element *) children;
};

/* A nameless element that holds the document's own, or NULL. Text between elements is skipped. */
const struct element *markup_parse(const char *file, const char *text, struct error *err);
/* These two accept NULL and return NULL for what is absent. */
const struct element *markup_child(const struct element *parent, const char *name);
const char *markup_attribute(const struct element *element, const char *name);
