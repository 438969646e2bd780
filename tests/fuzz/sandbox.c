#include "sandbox.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/map.h"
#include "files/files.h"
#include "os/posix.h"

#define WORKING_FOLDER "/project"
#define PREFIX "/nvwrap"

struct entry {
	struct bytes contents; /* `at` is NULL for a folder */
	uint64_t identity;
};

static struct map kept, fresh;
static const char *last_written;
static size_t real_prefix_length;
static uint64_t started;

static const char *normalised(const char *path)
{
	struct words names = text_split(files_absolute(path), "/"), left = { 0 };

	EACH(name, names) {
		if (text_equal(*name, ".."))
			left.count -= left.count > 0;
		else if (!text_equal(*name, "."))
			words_add(&left, *name);
	}
	return text_format("/%s", words_join(left, "/"));
}

static const struct entry *find(const char *path)
{
	const char *name = normalised(path);
	const struct entry *entry = map_get(&fresh, name);

	return !*path ? NULL : entry ? entry : map_get(&kept, name);
}

static void put(const char *path, struct bytes contents)
{
	struct entry entry = { contents, bytes_hash(bytes_of(path)) };

	map_put(&fresh, path, mem_copy(&entry, sizeof entry));
	if (!find(path_folder(path)))
		put(path_folder(path), (struct bytes){ 0 });
}

void sandbox_put(const char *path, struct bytes contents)
{
	if (strlen(path) < 256)
		put(normalised(path), (struct bytes){ text_slice(contents.at, contents.size), contents.size });
}

static int copy_in(const char *path, const struct stat *status, int kind)
{
	FILE *file = kind == FTW_F ? fopen(path, "rb") : NULL;

	if (!file)
		return 0;

	char *data = mem_alloc((size_t)status->st_size);

	sandbox_put(text_format(PREFIX "%s", path + real_prefix_length),
		    (struct bytes){ data, fread(data, 1, (size_t)status->st_size, file) });
	return fclose(file);
}

void sandbox_install(void)
{
	char *self = realpath("/proc/self/exe", NULL);
	const char *prefix = path_folder(path_folder(self));

	started = os_file_clock();
	real_prefix_length = strlen(prefix);
	ftw(path_join(prefix, "share"), copy_in, 16);
	sandbox_put(os_self_path(), bytes_of(""));
	free(self);
}

void sandbox_keep(void)
{
	kept = fresh;
	sandbox_reset();
}

void sandbox_reset(void)
{
	files_remove_scratch();
	clearenv();
	os_setenv("PATH", "/bin");
	fresh = (struct map){ 0 };
}

const char *sandbox_last_written(void)
{
	return last_written;
}

bool os_stat(const char *path, struct os_file *file)
{
	const struct entry *entry = find(path);
	bool regular = entry && entry->contents.at;

	*file = (struct os_file){ .is_folder = entry && !regular,
				  .is_regular = regular,
				  .is_program = regular,
				  .size = entry ? entry->contents.size : 0,
				  .changed = started,
				  .identity = entry ? entry->identity : 0 };
	return entry;
}

bool os_is_trusted(const char *path)
{
	return find(path);
}

bool os_read(const char *path, size_t limit, struct bytes *contents, struct error *err)
{
	const struct entry *entry = find(path);

	if (!entry || !entry->contents.at || entry->contents.size > limit)
		return error_set(err, "cannot read %s", path);
	*contents = (struct bytes){ text_slice(entry->contents.at, entry->contents.size), entry->contents.size };
	return true;
}

/* With no NUL after the copy, so that the sanitizer sees a read past its end. */
bool os_map(const char *path, struct bytes *contents)
{
	if (!os_read(path, SIZE_MAX, contents, NULL))
		return false;
	contents->at = mem_copy(contents->at, contents->size);
	return true;
}

bool os_write(const char *path, struct bytes contents, enum os_write_mode mode, struct error *err)
{
	(void)mode, (void)err;
	sandbox_put(last_written = path, contents);
	return true;
}

bool os_make_folder(const char *path, bool private, struct error *err)
{
	(void)private, (void)err;
	put(normalised(path), (struct bytes){ 0 });
	return true;
}

const char *posix_temporary_parent(void)
{
	return "/tmp";
}

const char *os_make_temporary_folder(struct error *err)
{
	return os_make_folder("/scratch", true, err) ? "/scratch" : NULL;
}

bool os_link(const char *target, const char *path)
{
	const struct entry *entry = find(target);

	if (entry)
		put(normalised(path), entry->contents);
	return entry;
}

void os_remove(const char *path)
{
	map_put(&fresh, normalised(path), NULL);
}

struct words os_list(const char *folder)
{
	struct words paths = words_concat(map_keys(&kept), map_keys(&fresh)), names = { 0 };
	const char *prefix = path_join(normalised(folder), "");

	EACH(path, paths) {
		const char *name = text_after(*path, prefix);

		if (name && *name && !strchr(name, '/') && find(*path))
			words_add_once(&names, name);
	}
	return words_sorted(names);
}

const char *os_real_path(const char *path)
{
	return find(path) ? normalised(path) : NULL;
}

const char *os_working_folder(void)
{
	return WORKING_FOLDER;
}

const char *os_self_path(void)
{
	return PREFIX "/bin/nvwrap";
}

bool os_run(const struct os_job *job, struct os_result *result, struct error *err)
{
	*result = OS_EMPTY_RESULT;
	result->status = job->argv.count < 2 || !os_read(job->argv.at[1], SIZE_MAX, &result->out, err);
	return true;
}

const char *os_call_isolated(const char *(*function)(void), unsigned timeout_ms)
{
	(void)function, (void)timeout_ms;
	return files_read_text("driver", SIZE_MAX, NULL);
}

int os_interrupted(void)
{
	return 0;
}
