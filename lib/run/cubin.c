/* A shorter note moves all that follows it, so the rest of the ELF file is laid out again, as ptxas lays it out. */
#include "run/cubin.h"

#include <string.h>

/* Offsets into little-endian ELF64 headers. */
enum { FILE_HEADER_SIZE = 64, SEGMENTS_AT = 32, SECTIONS_AT = 40, SEGMENT_COUNT = 56, SECTION_COUNT = 60 };
enum { SECTION_HEADER_SIZE = 64, SECTION_TYPE = 4, SECTION_OFFSET = 24, SECTION_SIZE = 32, SECTION_ALIGNMENT = 48 };
enum { SEGMENT_HEADER_SIZE = 56, SEGMENT_OFFSET = 8, SEGMENT_FILE_SIZE = 32, SEGMENT_MEMORY_SIZE = 40 };
enum { TYPE_NOTE = 7, TYPE_NO_BITS = 8, NOTE_DATA_SIZE = 4, NOTE_ALIGNMENT = 4, TABLE_ALIGNMENT = 8 };

/* A section, or one of the two header tables. */
struct piece {
	uint64_t from, to, size;
};

struct layout {
	struct bytes old;
	char *new;
	uint64_t old_end, new_end;
	VEC(struct piece) pieces;
};

static uint64_t get(const char *at, size_t size)
{
	uint64_t value = 0;

	while (size--)
		value = value << 8 | (unsigned char)at[size];
	return value;
}

static void put(char *at, size_t size, uint64_t value)
{
	for (size_t i = 0; i < size; i++)
		at[i] = (char)(value >> 8 * i);
}

static uint64_t align_up(uint64_t offset, uint64_t alignment)
{
	return alignment ? (offset + alignment - 1) / alignment * alignment : offset;
}

static bool fits(struct bytes file, uint64_t offset, uint64_t size)
{
	return offset <= file.size && size <= file.size - offset;
}

/* Fails if the rule that gives the new place would not have given the old one. Sections may share their contents. */
static bool place(struct layout *layout, uint64_t from, uint64_t size, uint64_t alignment, uint64_t *to)
{
	EACH(piece, layout->pieces)
		if (size && piece->from == from && piece->size == size) {
			*to = piece->to;
			return true;
		}
	if (from != align_up(layout->old_end, alignment) || !fits(layout->old, from, size))
		return false;
	*to = align_up(layout->new_end, alignment);
	memcpy(layout->new + *to, layout->old.at + from, size);
	layout->old_end = from + size;
	layout->new_end = *to + size;
	PUSH(&layout->pieces, (struct piece){ from, *to, size });
	return true;
}

/* The options are the last text in the note. Copies everything up to their end. */
static bool shorten_note(struct layout *layout, char *header, const char *option)
{
	uint64_t start = get(header + SECTION_OFFSET, 8), size = get(header + SECTION_SIZE, 8), end = start + size;

	if (get(header + SECTION_TYPE, 4) != TYPE_NOTE || !fits(layout->old, start, size))
		return false;
	while (end > start && !layout->old.at[end - 1])
		end--;

	uint64_t text = end;

	while (text > start && layout->old.at[text - 1])
		text--;

	const char *options = text_slice(layout->old.at + text, end - text), *kept = text_replace(options, option, "");

	if (text_equal(options, kept) || align_up(end + 1, NOTE_ALIGNMENT) != start + size)
		return false;
	memcpy(layout->new, layout->old.at, text);
	memcpy(layout->new + text, kept, strlen(kept) + 1);
	layout->old_end = start + size;
	layout->new_end = align_up(text + strlen(kept) + 1, NOTE_ALIGNMENT);

	uint64_t shrink = layout->old_end - layout->new_end;

	put(layout->new + start + NOTE_DATA_SIZE, 4, get(layout->old.at + start + NOTE_DATA_SIZE, 4) - shrink);
	put(header + SECTION_SIZE, 8, size - shrink);
	return true;
}

static bool move_section(struct layout *layout, char *header)
{
	uint64_t size = get(header + SECTION_TYPE, 4) == TYPE_NO_BITS ? 0 : get(header + SECTION_SIZE, 8), to;

	if (!place(layout, get(header + SECTION_OFFSET, 8), size, get(header + SECTION_ALIGNMENT, 8), &to))
		return false;
	put(header + SECTION_OFFSET, 8, to);
	return true;
}

static bool move_segment(const struct layout *layout, char *header)
{
	uint64_t from = get(header + SEGMENT_OFFSET, 8), size = get(header + SEGMENT_FILE_SIZE, 8);
	uint64_t start = 0, end = 0;

	EACH(piece, layout->pieces) {
		if (piece->from == from && (!start || (size && piece->size)))
			start = piece->to;
		if (piece->from + piece->size == from + size && !end)
			end = piece->to + piece->size;
	}
	put(header + SEGMENT_OFFSET, 8, start);
	if (size) {
		put(header + SEGMENT_FILE_SIZE, 8, end - start);
		put(header + SEGMENT_MEMORY_SIZE, 8, get(header + SEGMENT_MEMORY_SIZE, 8) - size + (end - start));
	}
	return start && end;
}

static bool move_table(struct layout *layout, size_t field, uint64_t size, char **table)
{
	uint64_t to = 0;

	if (size && !place(layout, get(layout->old.at + field, 8), size, TABLE_ALIGNMENT, &to))
		return false;
	put(layout->new + field, 8, to);
	*table = layout->new + to;
	return true;
}

bool cubin_forget_option(struct bytes cubin, const char *option, struct bytes *result)
{
	if (cubin.size < FILE_HEADER_SIZE || !text_starts(text_slice(cubin.at, 6), "\177ELF\2\1"))
		return false;

	struct layout layout = { .old = cubin, .new = mem_alloc(cubin.size) };
	uint64_t sections_at = get(cubin.at + SECTIONS_AT, 8), segments = get(cubin.at + SEGMENT_COUNT, 2);
	uint64_t table_size = get(cubin.at + SECTION_COUNT, 2) * SECTION_HEADER_SIZE;
	char *table;

	if (!fits(cubin, sections_at, table_size))
		return false;

	char *headers = mem_copy(cubin.at + sections_at, table_size), *header = headers;

	while (header < headers + table_size && !shorten_note(&layout, header, option))
		header += SECTION_HEADER_SIZE;
	if (!layout.old_end)
		return false;
	while ((header += SECTION_HEADER_SIZE) < headers + table_size)
		if (!move_section(&layout, header))
			return false;
	if (!move_table(&layout, SECTIONS_AT, table_size, &table))
		return false;
	memcpy(table, headers, table_size);
	if (!move_table(&layout, SEGMENTS_AT, segments * SEGMENT_HEADER_SIZE, &table))
		return false;
	for (uint64_t i = 0; i < segments; i++)
		if (!move_segment(&layout, table + i * SEGMENT_HEADER_SIZE))
			return false;
	*result = (struct bytes){ layout.new, layout.new_end };
	return layout.old_end == cubin.size;
}
