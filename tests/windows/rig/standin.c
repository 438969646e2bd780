/*
 * Stands in for a Microsoft tool under Wine, by the name of its file. vswhere.exe prints a file. cl.exe and link.exe
 * read their arguments as Microsoft's do and hand them to the script `bridge`, which runs clang-cl or lld-link. None
 * of nvwrap's code is used, so that a fault there cannot cancel itself out.
 */
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LIMIT (1 << 20)

static void put(FILE *file, const wchar_t *text)
{
	static char narrow[LIMIT];

	WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, sizeof narrow, NULL, NULL);
	fputs(narrow, file);
}

static void put_path(FILE *file, const wchar_t *path)
{
	char *(*unix_name)(const wchar_t *) =
		(void *)GetProcAddress(GetModuleHandleW(L"kernel32.dll"), "wine_get_unix_file_name");
	const char *name = unix_name(path);

	/* With "/." ahead, clang-cl takes no path for an option. */
	if (name)
		fprintf(file, "/.%s%s", name, wcschr(L"\\/", path[wcslen(path) - 1]) ? "/" : "");
	else
		put(file, path);
}

/* Where the part of a word starts that Linux could not open as it is: a drive's letter or an 8.3 name. Or NULL. */
static wchar_t *find_path(wchar_t *word)
{
	for (wchar_t *c = word; *c; c++)
		if (c[1] == ':' && c[2] && wcschr(L"\\/", c[2]) && iswupper(*c))
			return c;
	if (!wcschr(word, '~'))
		return NULL;
	return !wcschr(L"-/", word[0]) ? word : word + (word[1] == 'I' ? 2 : 3);
}

static void put_word(FILE *file, wchar_t *word)
{
	static wchar_t path[LIMIT];
	wchar_t *start = find_path(word);

	if (start) {
		/* nvcc names files in macros too. */
		wchar_t *quote = wcschr(lstrcpyW(path, start), '"');

		*start = 0;
		if (quote)
			*quote = 0;
		put(file, word);
		put_path(file, path);
		fputs(quote ? "\"" : "", file);
	} else {
		for (wchar_t *c = word; *c && *c != '='; c++)
			*c = *c == '\\' ? '/' : *c;
		put(file, word);
	}
	fputc(0, file);
}

static size_t read_file(const wchar_t *path, char *contents)
{
	FILE *file = _wfopen(path, L"rb");
	size_t size = file ? fread(contents, 1, LIMIT - 2, file) : 0;

	if (file)
		fclose(file);
	contents[size] = contents[size + 1] = 0;
	return size;
}

/* A response file is UTF-16 or UTF-8 if it has a byte order mark, and otherwise in the local code page. */
static void put_response_file(FILE *file, const wchar_t *path)
{
	static union {
		char bytes[LIMIT];
		wchar_t wide[LIMIT / 2];
	} contents;
	static wchar_t line[LIMIT] = L"program ";
	wchar_t *text = line + wcslen(L"program ");
	int count;

	read_file(path, contents.bytes);
	if (contents.wide[0] == 0xfeff)
		lstrcpyW(text, contents.wide + 1);
	else if (!strncmp(contents.bytes, "\xef\xbb\xbf", 3))
		MultiByteToWideChar(CP_UTF8, 0, contents.bytes + 3, -1, text, LIMIT / 2);
	else
		MultiByteToWideChar(CP_ACP, 0, contents.bytes, -1, text, LIMIT / 2);
	for (wchar_t *c = text; *c; c++)
		*c = *c == '\r' || *c == '\n' ? ' ' : *c;

	wchar_t **words = CommandLineToArgvW(line, &count);

	for (int i = 1; i < count; i++)
		put_word(file, words[i]);
}

static void put_folders(FILE *file, const wchar_t *variable)
{
	wchar_t *list = _wgetenv(variable);

	for (wchar_t *end; list; list = end ? end + 1 : NULL) {
		if ((end = wcschr(list, ';')))
			*end = 0;
		if (*list) {
			put_path(file, list);
			fputc(';', file);
		}
	}
	fputc(0, file);
}

static void copy_out(const wchar_t *path, const wchar_t *suffix, FILE *to)
{
	wchar_t name[2 * MAX_PATH];
	FILE *file = _wfopen(lstrcatW(lstrcpyW(name, path), suffix), L"rb");

	for (int c; file && (c = getc(file)) != EOF;)
		putc(c, to);
	if (file)
		fclose(file);
}

/* Wine gives no handle for a Linux program, so the script leaves its status in a file. */
static int bridge(const wchar_t *self, int argc, wchar_t **argv)
{
	static char status[LIMIT];
	wchar_t request[MAX_PATH], answer[2 * MAX_PATH], line[4 * MAX_PATH] = L"bridge ";
	PROCESS_INFORMATION started;

	GetTempFileNameW(L"C:\\rig\\calls", L"rig", 0, request);

	FILE *file = _wfopen(request, L"wb");

	put_path(file, self);
	fputc(0, file);
	put_path(file, L".");
	fputc(0, file);
	put_folders(file, L"LIB");
	put_folders(file, L"INCLUDE");
	for (int i = 1; i < argc; i++) {
		if (argv[i][0] == '@')
			put_response_file(file, argv[i] + 1);
		else
			put_word(file, argv[i]);
	}
	fclose(file);
	if (!CreateProcessW(L"C:\\rig\\bridge.sh", lstrcatW(line, wcsrchr(request, '\\') + 1), NULL, NULL, FALSE, 0,
			    NULL, L"C:\\rig\\calls", &(STARTUPINFOW){ .cb = sizeof(STARTUPINFOW) }, &started))
		return 99;
	while (!read_file(lstrcatW(lstrcpyW(answer, request), L".status"), status))
		Sleep(5);
	copy_out(request, L".out", stdout);
	copy_out(request, L".err", stderr);
	return (int)strtol(status, NULL, 10);
}

int wmain(int argc, wchar_t **argv)
{
	wchar_t self[MAX_PATH];

	_setmode(_fileno(stdout), _O_BINARY);
	GetModuleFileNameW(NULL, self, MAX_PATH);
	if (lstrcmpiW(wcsrchr(self, '\\'), L"\\vswhere.exe"))
		return bridge(self, argc, argv);
	copy_out(self, L".txt", stdout);
	return 0;
}
