/* A MEX options file, read as each of the three formats. */
#include "fuzz.h"

#include "files/files.h"
#include "mex/options.h"

typedef bool parser(struct mex_options *options, const char *file, struct bytes contents, struct error *err);

static const char *ask(const struct mex_host *host, struct words argv)
{
	(void)host;
	return argv.count ? files_read_text(argv.at[0], SIZE_MAX, NULL) : NULL;
}

static void use_values(struct mex_options *options)
{
	struct words names = map_keys(&options->variables);

	EACH(name, names) {
		const char *value = mex_get(options, *name), *expanded = value ? mex_expand(options, value, 4) : NULL;
		struct mex_lines lines = { 0 };
		struct error err = { 0 };

		if (!expanded || !mex_check_known(expanded, &err))
			continue;
		FUZZ_CHECK(mex_split_shell(options, expanded, &lines, &err) || err.message);
		EACH(line, lines)
			EACH(word, *line)
				mex_unprotect(*word);
	}
}

void fuzz_one(struct bytes input)
{
	static parser *const parsers[] = { mex_parse_shell, mex_parse_batch, mex_parse_xml };
	const struct mex_host host = {
		.is_file = files_exist, .is_folder = files_is_folder, .read = os_read, .ask = ask
	};

	for (size_t i = 0; i < COUNT(parsers); i++) {
		struct mex_options options = { .host = &host };
		struct error err = { 0 };

		map_put(&options.environment, "HOME", "/home/a b");
		mex_set(&options, "Arch", "glnxa64");
		if (parsers[i](&options, "options", input, &err))
			use_values(&options);
		else
			FUZZ_CHECK(err.message);
	}
}
