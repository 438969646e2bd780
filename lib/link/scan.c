/* Symbol resolution: inputs in order, then what is left against every library, as if order did not matter. */
#include "link/link.h"

#include "files/files.h"
#include "link/msvc.h"

#define SCRIPT_DEPTH_LIMIT 3

struct provider {
	const struct link_input *input;
	struct map symbols; /* to the archive member, or the shared library, that defines each */
};

struct resolver {
	struct link_scan *scan;
	struct facts *facts;
	struct map referenced;
	struct map indexes; /* of each library's symbols, by its path */
	VEC(struct provider) providers;
	size_t followed; /* how many of the taken objects have had their default libraries read */
};

bool link_defines(const struct link_scan *scan, const char *symbol)
{
	return map_has(scan->defined_by_objects, symbol) || map_has(&scan->defined_by_libraries, symbol);
}

static void refer(struct resolver *resolver, const char *symbol)
{
	if (!link_defines(resolver->scan, symbol) && map_add(&resolver->referenced, symbol))
		words_add(&resolver->scan->missing, symbol);
}

static void take(struct resolver *resolver, const struct object *object)
{
	PUSH(&resolver->scan->taken, object);
	EACH(symbol, object->undefined)
		refer(resolver, *symbol);
}

static void take_member(struct resolver *resolver, const struct object *member)
{
	EACH(symbol, member->defined)
		map_add(&resolver->scan->defined_by_libraries, *symbol);
	take(resolver, member);
}

/* Returns whether the library defined anything. */
static bool draw_from(struct resolver *resolver, const struct provider *provider, bool too_late)
{
	struct link_scan *scan = resolver->scan;
	struct words still_missing = { 0 };
	bool drew = false;

	/* A member that is taken adds to the list. */
	for (size_t i = 0; i < scan->missing.count; i++) {
		const char *symbol = scan->missing.at[i];
		const struct object *definer = map_get(&provider->symbols, symbol);

		if (link_defines(scan, symbol))
			continue;
		if (!definer) {
			words_add(&still_missing, symbol);
			continue;
		}
		drew = true;
		if (too_late && provider->input->arg)
			map_put(&scan->misplaced, symbol, (void *)provider->input);
		if (definer->kind == OBJECT_SHARED)
			map_add(&scan->defined_by_libraries, symbol);
		else
			take_member(resolver, definer);
	}
	scan->missing = still_missing;
	return drew;
}

static void index_symbols(struct map *symbols, const struct object *object)
{
	EACH(symbol, object->defined)
		if (!map_has(symbols, *symbol))
			map_put(symbols, *symbol, (void *)object);
}

static struct map index_library(struct resolver *resolver, const struct object *library)
{
	struct map *symbols = NEW(struct map);

	index_symbols(symbols, library);
	EACH(member, library->members)
		index_symbols(symbols, *member);
	map_put(&resolver->indexes, library->path, symbols);
	return *symbols;
}

static void offer(struct resolver *resolver, const struct link_input *input, const struct object *library)
{
	const struct map *known = map_get(&resolver->indexes, library->path);
	struct provider provider = { input, known ? *known : index_library(resolver, library) };

	draw_from(resolver, &provider, false);
	PUSH(&resolver->providers, provider);
	if (known || library->kind != OBJECT_SHARED || !input->arg)
		return;
	words_extend(&resolver->scan->dependencies, library->needed);
	EACH(symbol, library->undefined) {
		map_add(&resolver->scan->needed_by_shared, *symbol);
		if (!resolver->scan->line.shared)
			refer(resolver, *symbol);
	}
}

static const char *script_input(const struct link_line *line, const char *name)
{
	if (path_is_absolute(name))
		return name;
	return link_find_library(line, line->folders, text_starts(name, "-l") ? name + 2 : text_format(":%s", name),
				 false, NULL);
}

static void read_input(struct resolver *resolver, const struct link_input *input, const char *path, int depth)
{
	const struct object *object = path && !input->is_source ? facts_object(resolver->facts, path) : NULL;

	if (!object || object->opaque || depth > SCRIPT_DEPTH_LIMIT)
		resolver->scan->complete &= !input->arg;
	if (!object || depth > SCRIPT_DEPTH_LIMIT)
		return;
	if (object->kind == OBJECT_RELOCATABLE) {
		(depth ? take_member : take)(resolver, object);
	} else if (object->kind == OBJECT_SCRIPT) {
		EACH(name, object->needed)
			read_input(resolver, input, script_input(&resolver->scan->line, *name), depth + 1);
	} else if (object->kind == OBJECT_ARCHIVE && input->whole_archive) {
		EACH(member, object->members)
			take_member(resolver, *member);
	} else {
		offer(resolver, input, object);
	}
}

/* Most of a large link's symbols, and the same each time that a repair has added a library and the link is read again.
 */
static const struct map *defined_by_objects(const struct link_line *line, struct facts *facts)
{
	struct objects objects = { 0 };
	struct words paths = { 0 };

	EACH(input, line->inputs) {
		const struct object *object =
			input->path && !input->is_source ? facts_object(facts, input->path) : NULL;

		if (object && object->kind == OBJECT_RELOCATABLE) {
			PUSH(&objects, object);
			words_add(&paths, input->path);
		}
	}

	const char *key = words_join(paths, "\n");
	struct map *defined = map_get(&facts->definitions, key);

	if (defined)
		return defined;
	map_put(&facts->definitions, key, defined = NEW(struct map));
	EACH(object, objects)
		EACH(symbol, (*object)->defined)
			map_add(defined, *symbol);
	return defined;
}

/* A COFF object names libraries of its own. Returns whether any was new. */
static bool follow_defaults(struct resolver *resolver)
{
	struct link_scan *scan = resolver->scan;
	size_t first = scan->line.inputs.count;

	while (scan->line.coff && resolver->followed < scan->taken.count)
		msvc_add_defaults(&scan->line, msvc_default_libraries(scan->taken.at[resolver->followed++]));
	for (size_t i = first; i < scan->line.inputs.count; i++)
		read_input(resolver, &scan->line.inputs.at[i], scan->line.inputs.at[i].path, 0);
	return first < scan->line.inputs.count;
}

void link_scan(struct link_scan *scan, const struct link_line *line, struct facts *facts)
{
	struct resolver resolver = { .scan = scan, .facts = facts };

	*scan = (struct link_scan){ .line = *line,
				    .defined_by_objects = defined_by_objects(line, facts),
				    .complete = true };
	if (!line->shared && !line->coff)
		refer(&resolver, "main");
	EACH(symbol, line->roots)
		refer(&resolver, *symbol);
	EACH(input, line->inputs)
		read_input(&resolver, input, input->path, 0);
	/* This round also drops from `missing` what later objects defined. */
	PUSH(&resolver.providers, (struct provider){ 0 });
	for (bool drew = true; drew;) {
		drew = follow_defaults(&resolver);
		EACH(provider, resolver.providers)
			drew |= draw_from(&resolver, provider, true);
	}
}
