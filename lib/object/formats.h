/* The readers behind object.h. Each returns false if the data is not in its format. */
#pragma once

#include "object/object.h"

enum object_depth { READ_MACHINE, READ_ALL };

struct object *object_parse_to(const char *path, struct bytes data, enum object_depth depth, int nesting);
bool elf_parse(struct object *object, enum object_depth depth);
bool coff_parse(struct object *object, enum object_depth depth);
bool archive_parse(struct object *object, enum object_depth depth, int nesting);
bool script_parse(struct object *object, int nesting);
/* Adds the images in a section of fat binaries. */
void fatbin_parse(struct object *object, struct bytes section);

/* A little-endian number, or 0 if it lies outside the data. */
uint64_t bytes_number(struct bytes data, uint64_t offset, size_t size);
