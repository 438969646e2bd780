#include "object/formats.h"

#include <string.h>

#include "files/files.h"

#define SCRIPT_LIMIT 4096
#define NESTING_LIMIT 3

uint64_t bytes_number(struct bytes data, uint64_t offset, size_t size)
{
	uint64_t number = 0;

	if (offset > data.size || size > data.size - offset)
		return 0;
	while (size--)
		number = number << 8 | (unsigned char)data.at[offset + size];
	return number;
}

static struct object *read_to(const char *path, enum object_depth depth, int nesting)
{
	struct bytes data;

	return object_parse_to(path, os_map(path, &data) ? data : bytes_of(""), depth, nesting);
}

static const char *without_comments(const char *text)
{
	struct buf kept = { 0 };

	for (const char *start, *end; (start = strstr(text, "/*")) && (end = strstr(start + 2, "*/")); text = end + 2)
		buf_add_bytes(&kept, text, (size_t)(start - text));
	buf_add(&kept, text);
	return buf_finish(&kept);
}

/* Only the small scripts that stand in for a library, such as libc.so. */
bool script_parse(struct object *object, int nesting)
{
	if (object->data.size > SCRIPT_LIMIT || memchr(object->data.at, 0, object->data.size))
		return false;

	struct words words = text_split(without_comments(text_slice(object->data.at, object->data.size)), " \t\r\n,()");
	bool listing = false;

	EACH(word, words) {
		if (strpbrk(*word, "{}=;"))
			return false;
		if (text_equal(*word, "GROUP") || text_equal(*word, "INPUT") || text_starts(*word, "OUTPUT_"))
			listing = !text_starts(*word, "OUTPUT_");
		else if (listing && !text_equal(*word, "AS_NEEDED"))
			words_add(&object->needed, *word);
	}
	if (!object->needed.count)
		return false;
	object->kind = OBJECT_SCRIPT;
	if (path_is_absolute(object->needed.at[0]))
		object->machine = read_to(object->needed.at[0], READ_MACHINE, nesting + 1)->machine;
	return true;
}

struct object *object_parse_to(const char *path, struct bytes data, enum object_depth depth, int nesting)
{
	struct object *object = NEW(struct object);

	object->path = path;
	object->data = data;
	if (nesting > NESTING_LIMIT || !(elf_parse(object, depth) || archive_parse(object, depth, nesting) ||
					 coff_parse(object, depth) || script_parse(object, nesting)))
		*object = (struct object){ .path = path, .data = data, .opaque = true };
	return object;
}

struct object *object_parse(const char *path, struct bytes data)
{
	return object_parse_to(path, data, READ_ALL, 0);
}

struct object *object_read(const char *path)
{
	return read_to(path, READ_ALL, 0);
}

const char *object_machine(const char *path)
{
	return read_to(path, READ_MACHINE, 0)->machine;
}
