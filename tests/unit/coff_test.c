#include "support.h"

#include <string.h>

#include "link/msvc.h"

#define DIRECTIVES                                                                                                     \
	"  /DEFAULTLIB:\"LIBCMT\" /defaultlib:\"a b.lib\" /FAILIFMISMATCH:\"RuntimeLibrary=MT_StaticRelease\""
/* The string table, after its size. */
#define NAMES "__nv_relfatbin\0a_rather_long_name\0"

enum { FATBIN_SIZE = 64, EXTERNAL = 2, STATIC = 3, WEAK = 105 };

static void add_number(struct buf *buf, uint64_t number, size_t size)
{
	for (; size--; number >>= 8)
		buf_add_char(buf, (char)number);
}

static void add_name(struct buf *buf, const char *name)
{
	buf_add(buf, name);
	add_number(buf, 0, 8 - strlen(name));
}

static void add_section(struct buf *buf, const char *name, size_t start, size_t size)
{
	add_name(buf, name);
	add_number(buf, 0, 8);
	add_number(buf, size, 4);
	add_number(buf, start, 4);
	add_number(buf, 0, 16);
}

struct symbol {
	const char *name; /* NULL for the long one */
	unsigned value, section, class, extra;
};

static void add_symbol(struct buf *buf, bool big, struct symbol symbol)
{
	if (symbol.name)
		add_name(buf, symbol.name);
	else
		add_number(buf, (uint64_t)(4 + sizeof "__nv_relfatbin") << 32, 8);
	add_number(buf, symbol.value, 4);
	add_number(buf, symbol.section, big ? 4 : 2);
	add_number(buf, 0, 2);
	add_number(buf, symbol.class, 1);
	add_number(buf, symbol.extra, 1);
}

/* One image of machine code for sm_86. */
static void add_fatbin(struct buf *buf)
{
	add_number(buf, 0xba55ed50, 8);
	add_number(buf, FATBIN_SIZE - 16, 8);
	add_number(buf, 2, 4);
	add_number(buf, FATBIN_SIZE - 16, 24);
	add_number(buf, 86, 20);
}

static struct bytes make_object(unsigned machine, bool big)
{
	static const struct symbol symbols[] = {
		{ "8letters", 0, 1, EXTERNAL, 0 }, { "local", 0, 1, STATIC, 1 },    { "extra", 0, 0, EXTERNAL, 0 },
		{ NULL, 0, 0, EXTERNAL, 0 },       { "common", 4, 0, EXTERNAL, 0 }, { "weak", 0, 0, WEAK, 0 },
	};
	size_t bodies = (big ? 56 : 20) + 2 * 40, table = bodies + strlen(DIRECTIVES) + FATBIN_SIZE;
	struct buf buf = { 0 };

	if (big)
		add_number(&buf, 0x0002ffff0000, 6);
	add_number(&buf, machine, 2);
	add_number(&buf, big ? 0 : 2, big ? 4 : 6);
	if (big) {
		buf_add(&buf, "\xc7\xa1\xba\xd1\xee\xba\xa9\x4b\xaf\x20\xfa\xf6\x6a\xa4\xdc\xb8");
		add_number(&buf, 0, 16);
		add_number(&buf, 2, 4);
	}
	add_number(&buf, table, 4);
	add_number(&buf, COUNT(symbols), big ? 4 : 8);
	add_section(&buf, ".drectve", bodies, strlen(DIRECTIVES));
	add_section(&buf, "/4", bodies + strlen(DIRECTIVES), FATBIN_SIZE);
	buf_add(&buf, DIRECTIVES);
	add_fatbin(&buf);
	for (size_t i = 0; i < COUNT(symbols); i++)
		add_symbol(&buf, big, symbols[i]);
	add_number(&buf, 4 + sizeof NAMES, 4);
	buf_add_bytes(&buf, NAMES, sizeof NAMES);
	return buf_finish_bytes(&buf);
}

static struct bytes make_import(unsigned type)
{
	struct buf buf = { 0 };

	add_number(&buf, 0x86640000ffff0000, 12);
	add_number(&buf, sizeof "sin\0m.dll", 6);
	add_number(&buf, type, 2);
	buf_add_bytes(&buf, "sin\0m.dll", sizeof "sin\0m.dll");
	return buf_finish_bytes(&buf);
}

static void plain_and_big_objects_read_alike(void **state)
{
	(void)state;
	for (int big = 0; big < 2; big++) {
		const struct object *object = object_parse("a.obj", make_object(0x8664, big));

		assert_int_equal(object->kind, OBJECT_RELOCATABLE);
		assert_string_equal(object->machine, "x86_64");
		assert_words(object->defined, "8letters|common|weak");
		assert_words(object->undefined, "a_rather_long_name");
		assert_words(msvc_default_libraries(object), "LIBCMT|a b.lib");
		assert_words(msvc_guards(object), "RuntimeLibrary=MT_StaticRelease");
		assert_true(object->relocatable_device_code);
		assert_int_equal(object->images.count, 1);
		assert_int_equal(object->images.at[0].arch.sm, 86);
		assert_string_equal(object_parse("a.obj", make_object(0x14c, big))->machine, "i686");
	}
}

static void only_imported_code_has_a_plain_name(void **state)
{
	(void)state;
	assert_words(object_parse("m.lib", make_import(4))->defined, "__imp_sin|sin");
	assert_words(object_parse("m.lib", make_import(5))->defined, "__imp_sin");
}

static void an_object_for_link_time_code_is_opaque(void **state)
{
	struct bytes data = make_object(0x8664, true);

	(void)state;
	((char *)data.at)[12] ^= 1;
	assert_true(object_parse("a.obj", data)->opaque);
	assert_string_equal(object_parse("a.obj", data)->machine, "x86_64");
}

/* The sanitizers judge the reading. */
static void damage_never_yields_more_than_the_file_holds(void **state)
{
	uint64_t seed = 6;

	(void)state;
	for (int round = 0; round < 6000; round++) {
		struct bytes whole = round % 3 == 2 ? make_import(0) : make_object(0x8664, round % 3);
		size_t size = round % 2 ? whole.size : support_random(&seed, whole.size) + 1;
		char *data = mem_copy(whole.at, size);

		for (size_t flips = support_random(&seed, 5); flips--;)
			data[support_random(&seed, size)] = (char)support_random(&seed, 256);

		const struct object *object = object_parse("a.obj", (struct bytes){ data, size });

		assert_true(object->defined.count + object->undefined.count <= size / 10);
		assert_true(strlen(words_join(words_concat(object->undefined, object->directives), "")) <= 4 * size);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(plain_and_big_objects_read_alike),
		cmocka_unit_test(only_imported_code_has_a_plain_name),
		cmocka_unit_test(an_object_for_link_time_code_is_opaque),
		cmocka_unit_test(damage_never_yields_more_than_the_file_holds),
	};

	return cmocka_run_group_tests(tests, NULL, support_clean_up);
}
