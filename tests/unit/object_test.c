#include "support.h"

#include "object/formats.h"

static void add_number(struct buf *buf, uint64_t number, size_t size)
{
	for (; size; size--, number >>= 8)
		buf_add_char(buf, (char)(number & 0xff));
}

/* An entry with a 64-byte header and an 8-byte payload. */
static void add_entry(struct buf *buf, uint64_t kind, uint64_t sm, uint64_t flags)
{
	const uint64_t words[] = { kind, 64, 8, 0, 0, 0, 0x90002, sm, 0, 0, flags, 0, 0, 0, 0, 0, 0, 0 };

	for (size_t i = 0; i < COUNT(words); i++)
		add_number(buf, words[i], 4);
}

static void fat_binaries_list_their_images_at_any_length(void **state)
{
	struct buf buf = { 0 };

	(void)state;
	add_number(&buf, 0x00100001ba55ed50U, 8);
	add_number(&buf, 144, 8);
	add_entry(&buf, 2, 90, 0x100000);
	add_entry(&buf, 1, 80, 0);

	struct bytes section = buf_finish_bytes(&buf);

	for (size_t size = 0; size <= section.size; size++) {
		struct object object = { 0 };

		fatbin_parse(&object, (struct bytes){ mem_copy(section.at, size), size });
		assert_int_equal(object.images.count, (size >= 64) + (size >= 136));
		EACH(image, object.images)
			assert_string_equal(arch_text(image->arch), image->kind == IMAGE_PTX ? "80" : "90a");
		assert_int_equal(object.ptx_version, size >= 136 ? 902 : 0);
	}
}

static void scripts_name_their_inputs(void **state)
{
	const struct object *script =
		object_parse("libm.so", bytes_of("/* GNU ld script */\nOUTPUT_FORMAT(elf64-x86-64)\nGROUP ( libm.so.6 "
						 "AS_NEEDED ( -lmvec ) )\n"));

	(void)state;
	assert_int_equal(script->kind, OBJECT_SCRIPT);
	assert_words(script->needed, "libm.so.6|-lmvec");
}

static void what_cannot_be_read_is_opaque(void **state)
{
	static const char *const files[] = {
		"", "BC\xc0\xde", "\177ELF", "SECTIONS { .text : {} }",
		"!<arch>\nshort.o/        0           0     0     644     999       `\nx"
	};

	(void)state;
	for (size_t i = 0; i < COUNT(files); i++)
		assert_true(object_parse("x", bytes_of(text_format("%s", files[i])))->opaque);
	assert_int_equal(object_read("no such file")->kind, OBJECT_UNREADABLE);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(fat_binaries_list_their_images_at_any_length),
		cmocka_unit_test(scripts_name_their_inputs),
		cmocka_unit_test(what_cannot_be_read_is_opaque),
	};

	return cmocka_run_group_tests(tests, NULL, support_clean_up);
}
