/* A MEX options file, read as each of the three formats; and a build with it and the file "arguments". */
#include "fuzz.h"

#include "files/files.h"
#include "mex/mex.h"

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

static void prepare_build(struct bytes options)
{
	struct words args = words_concat(text_split(fuzz_file("arguments"), "\n"), WORDS("-n", "k.cu"));
	struct facts *facts = fuzz_facts();
	struct driver driver = { .profile = *facts->profile, .facts = *facts };
	struct mex_request request;
	struct mex_build build;
	struct error err = { 0 };

	os_setenv("MATLAB_ROOT", "/matlab");
	sandbox_put("/matlab/extern/include/mex.h", bytes_of(""));
	sandbox_put("k.cu", bytes_of(""));
	sandbox_put("options", options);
	FUZZ_CHECK((mex_read_request(&request, args, &err) && mex_prepare(&build, &driver, &request, &err)) ||
		   err.message);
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
	prepare_build(input);
}
