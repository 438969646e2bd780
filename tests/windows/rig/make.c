/*
 * Stands in for nmake.exe and ninja.exe, by the name of its file, and runs each line of build.txt. nmake has cmd.exe
 * look for the program; Ninja leaves that to CreateProcess.
 */
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdio.h>
#include <stdlib.h>

static int run_directly(wchar_t *line)
{
	PROCESS_INFORMATION started;
	DWORD status = 2;

	if (CreateProcessW(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &(STARTUPINFOW){ .cb = sizeof(STARTUPINFOW) },
			   &started)) {
		WaitForSingleObject(started.hProcess, INFINITE);
		GetExitCodeProcess(started.hProcess, &status);
	}
	return (int)status;
}

int wmain(int argc, wchar_t **argv)
{
	FILE *commands = _wfopen(L"build.txt", L"rt");
	wchar_t line[4096];
	int status = !commands;

	while (!status && fgetws(line, ARRAYSIZE(line), commands)) {
		line[wcscspn(line, L"\r\n")] = 0;
		status = argc && wcsstr(argv[0], L"nmake") ? _wsystem(line) : run_directly(line);
	}
	return status;
}
