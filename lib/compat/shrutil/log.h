/* shrutil's log, which goes to the console, to the program's log file and to one that all programs share. */
#ifndef NVWRAP_SHRUTIL_LOG_H
#define NVWRAP_SHRUTIL_LOG_H

#include <stdarg.h>
#include <stdio.h>
#include <string>

#define DEFAULTLOGFILE "SdkConsoleLog.txt"
#define MASTERLOGFILE "SdkMasterLog.csv"
#define HDASHLINE "-----------------------------------------------------------\n"

enum LOGMODES { LOGCONSOLE = 1, LOGFILE = 2, LOGBOTH = 3, APPENDMODE = 4, MASTER = 8, ERRORMSG = 16, CLOSELOG = 32 };

struct nvwrap_log {
	std::string path;
	FILE *file;
};

inline nvwrap_log &nvwrap_the_log()
{
	static nvwrap_log log = { DEFAULTLOGFILE, NULL };

	return log;
}

inline void nvwrap_log_to(FILE *file, int mode, int error, const char *format, va_list arguments)
{
	va_list copy;

	if (!file)
		return;
	if (mode & ERRORMSG)
		fprintf(file, "\nError %d at ", error);
	va_copy(copy, arguments);
	vfprintf(file, format, copy);
	va_end(copy);
	if (mode & CLOSELOG)
		fputs(HDASHLINE, file);
	fflush(file);
}

inline int nvwrap_log_line(int mode, int error, const char *format, va_list arguments)
{
	nvwrap_log &log = nvwrap_the_log();
	FILE *master = (mode & LOGFILE) && (mode & MASTER) ? fopen(MASTERLOGFILE, "a") : NULL;

	if ((mode & LOGFILE) && !log.file)
		log.file = fopen(log.path.c_str(), mode & APPENDMODE ? "a" : "w");
	nvwrap_log_to(mode & LOGCONSOLE ? stdout : NULL, mode, error, format, arguments);
	nvwrap_log_to(mode & LOGFILE ? log.file : NULL, mode, error, format, arguments);
	nvwrap_log_to(master, 0, 0, format, arguments);
	if (master)
		fclose(master);
	if ((mode & CLOSELOG) && log.file) {
		fclose(log.file);
		log.file = NULL;
	}
	return mode & ERRORMSG ? error : 0;
}

inline void shrSetLogFileName(const char *path)
{
	nvwrap_the_log().path = path;
}

inline int shrLogEx(int mode, int error, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	error = nvwrap_log_line(mode, error, format, arguments);
	va_end(arguments);
	return error;
}

inline int shrLog(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	nvwrap_log_line(LOGBOTH, 0, format, arguments);
	va_end(arguments);
	return 0;
}

#endif
