/* Nothing on Windows links ELF, so libelf is left out there. */
#include "object/formats.h"

bool elf_parse(struct object *object, enum object_depth depth)
{
	(void)object, (void)depth;
	return false;
}

struct tentatives object_tentatives(const struct object *object)
{
	(void)object;
	return (struct tentatives){ 0 };
}

void object_make_common(char *symbol, size_t alignment)
{
	(void)symbol, (void)alignment;
}
