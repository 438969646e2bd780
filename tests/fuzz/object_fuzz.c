/* An input of the linker: ELF, COFF, archives, fat binaries and linker scripts. */
#include "fuzz.h"

#include "object/formats.h"

/* Reads every string, so that the sanitizer sees one that runs out of its file. */
static void visit(const struct object *object)
{
	struct tentatives tentatives = object_tentatives(object);
	char *copy = tentatives.count ? mem_copy(object->data.at, object->data.size) : NULL;
	struct words texts = WORDS(object->soname);

	words_extend(&texts, words_concat(object->defined, object->undefined));
	words_extend(&texts, words_concat(object->needed, object->directives));
	EACH(tentative, tentatives) {
		words_add(&texts, tentative->name);
		object_make_common(copy + tentative->symbol_offset, tentative->alignment);
	}
	words_join(texts, "");
	EACH(member, object->members)
		visit(*member);
}

void fuzz_one(struct bytes input)
{
	sandbox_put("input", input);
	visit(object_read("input"));
	object_machine("input");
	fatbin_parse(NEW(struct object), (struct bytes){ mem_copy(input.at, input.size), input.size });
}
