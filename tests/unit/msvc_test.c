#include "support.h"

#include "detect/msvc.h"
#include "files/files.h"

static const char *root;

static void make_files(struct words names)
{
	EACH(name, names)
		support_file(*name, bytes_of(""));
	root = os_real_path(path_folder(support_file("mark", bytes_of(""))));
}

static const char *relative(struct words paths)
{
	return text_replace(text_replace(words_join(paths, "|"), path_join(root, ""), ""), "\\", "/");
}

static struct toolset find_toolset(const struct profile *profile, int version)
{
	struct toolsets toolsets = msvc_toolsets(profile);

	EACH(toolset, toolsets)
		if (toolset->version == version && path_is_within(toolset->root, root))
			return *toolset;
	return (struct toolset){ 0 };
}

static void old_studios_are_found_by_their_variables(void **state)
{
	const struct profile *profile = support_facts("13.0", "")->profile;

	(void)state;
	make_files(WORDS("vs9/Common7/Tools/x", "vs9/Common7/IDE/x", "vs9/VC/bin/cl.exe", "vs9/VC/bin/x86_amd64/cl.exe",
			 "vs9/VC/lib/amd64/x", "vs9/VC/atlmfc/lib/amd64/x", "vs12/Common7/Tools/x",
			 "vs12/VC/bin/cl.exe"));
	os_setenv("VS90COMNTOOLS", msvc_below(root, "vs9/Common7/Tools"));
	os_setenv("VS120COMNTOOLS", msvc_below(root, "vs12/Common7/Tools"));

	struct toolset toolset = find_toolset(profile, 1500);
	struct msvc_folders folders = msvc_folders(profile, toolset, "x86_64");

	assert_string_equal(relative(WORDS(msvc_program(toolset, "x86_64", "cl.exe"))), "vs9/VC/bin/x86_amd64/cl.exe");
	assert_string_equal(relative(WORDS(msvc_program(toolset, "i686", "cl.exe"))), "vs9/VC/bin/cl.exe");
	assert_contains(relative(folders.programs), "vs9/VC/bin/x86_amd64|vs9/VC/bin|vs9/Common7/IDE");
	assert_contains(relative(folders.libraries), "vs9/VC/lib/amd64|vs9/VC/atlmfc/lib/amd64");
	assert_int_equal(msvc_toolset_of(profile, msvc_below(root, "vs9/VC/lib/amd64")).version, 1500);
	/* An Express edition has no 64-bit compiler. */
	assert_non_null(find_toolset(profile, 1800).root);
	assert_null(msvc_program(find_toolset(profile, 1800), "x86_64", "cl.exe"));
}

static void the_newest_toolset_that_fits_is_chosen(void **state)
{
	const struct profile *profile = support_facts("13.0", "")->profile;
	struct toolkit toolkit = { .min_msvc = 1910, .max_msvc = 1939 };

	(void)state;
	make_files(WORDS("vs/VC/Tools/MSVC/14.16.27023/bin/Hostx64/x64/cl.exe",
			 "vs/VC/Tools/MSVC/14.29.30133/bin/Hostx86/x64/cl.exe",
			 "vs/VC/Tools/MSVC/14.38.33130/bin/Hostx64/arm64/cl.exe",
			 "vs/VC/Tools/MSVC/14.40.33807/bin/Hostx64/x64/cl.exe"));
	os_setenv("VSINSTALLDIR", path_join(root, "vs"));
	assert_int_equal(msvc_fitting_toolset(profile, &toolkit, "x86_64").version, 1929);
	toolkit.max_msvc = 1911;
	assert_null(msvc_fitting_toolset(profile, &toolkit, "x86_64").root);
	assert_contains(msvc_advice(profile, &toolkit), "Visual Studio 2017");
}

static void the_newest_whole_kit_is_used(void **state)
{
	const struct profile *profile = support_facts("13.0", "")->profile;

	(void)state;
	make_files(WORDS("VC/Tools/MSVC/14.44.1/lib/x64/x", "kit/Lib/10.0.10240.0/ucrt/x64/ucrt.lib",
			 "kit/Lib/10.0.19041.0/ucrt/x64/ucrt.lib", "kit/Lib/10.0.19041.0/um/x64/kernel32.lib",
			 "kit/Lib/10.0.22621.0/um/x86/kernel32.lib", "kit/Include/10.0.19041.0/ucrt/x",
			 "kit/Include/10.0.19041.0/um/x", "kit/Include/10.0.19041.0/shared/x"));
	os_setenv("UniversalCRTSdkDir", path_join(root, "kit"));

	struct msvc_folders folders = msvc_folders(
		profile, msvc_toolset_of(profile, msvc_below(root, "VC/Tools/MSVC/14.44.1/lib")), "x86_64");

	assert_string_equal(relative(folders.libraries),
			    "VC/Tools/MSVC/14.44.1/lib/x64|kit/Lib/10.0.19041.0/ucrt/x64|kit/Lib/10.0.19041.0/um/x64");
	assert_string_equal(
		relative(folders.headers),
		"kit/Include/10.0.19041.0/ucrt|kit/Include/10.0.19041.0/um|kit/Include/10.0.19041.0/shared");
}

static void what_follows_link_is_the_linkers(void **state)
{
	struct command command = command_of(TOOL_CL, "cl", support_words("/DA a.c /link /DLL /INCREMENTAL:NO b.lib"));

	(void)state;
	assert_words(command_values(&command, OPT_DEFINE), "A");
	assert_words(command_values(&command, OPT_INPUT), "a.c");
	command_append(&command, words_concat(WORDS("/Ix"), tool_linker_flags(TOOL_CL, WORDS("last.lib"))));
	command_prepend(&command, tool_path_option(TOOL_CL, OPT_LIBRARY_DIR, "first"));
	assert_words(command_words(&command), "/DA|a.c|/Ix|/link|/LIBPATH:first|/DLL|/INCREMENTAL:NO|b.lib|last.lib");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(old_studios_are_found_by_their_variables),
		cmocka_unit_test(the_newest_toolset_that_fits_is_chosen),
		cmocka_unit_test(the_newest_whole_kit_is_used),
		cmocka_unit_test(what_follows_link_is_the_linkers),
	};

	return cmocka_run_group_tests(tests, NULL, support_clean_up);
}
