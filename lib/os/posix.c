/* The machine and the environment on Linux. */
#include "os/os.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#include "os/posix.h"

const struct os_traits os_traits = {
	.name = "linux",
	.path_separators = "/",
	.list_separator = ":",
	.program_suffix = "",
	.object_suffix = ".o",
	.null_device = "/dev/null",
	.cuda_driver = "libcuda.so.1",
	.nvml = "libnvidia-ml.so.1",
	.command_limit = 1 << 20,
};

static const char *small_file(const char *path)
{
	struct bytes contents;

	return os_read(path, 1 << 16, &contents, NULL) ? contents.at : "";
}

const char *os_architecture(void)
{
	struct utsname system;

	return uname(&system) ? "unknown" : text_format("%s", system.machine);
}

const char *os_variant(void)
{
	if (strstr(text_lower(small_file("/proc/sys/kernel/osrelease")), "microsoft"))
		return "WSL";
	if (!access("/etc/nv_tegra_release", F_OK) ||
	    text_starts(small_file("/proc/device-tree/compatible"), "nvidia,"))
		return "Jetson";
	return NULL;
}

static const char *change_time(const char *path)
{
	struct os_file file;

	return os_stat(path, &file) ? text_format("%s %llu", path, (unsigned long long)file.changed) : "";
}

const char *os_gpu_stamp(void)
{
	/* The boot id also tells apart the machines of a cluster that share one home folder. */
	struct words parts = WORDS(small_file("/proc/sys/kernel/random/boot_id"),
				   small_file("/proc/driver/nvidia/version"), change_time("/etc/ld.so.cache"));
	struct words devices = os_list("/dev"), folders = text_split(os_getenv("LD_LIBRARY_PATH"), ":");

	EACH(device, devices)
		if (text_starts(*device, "nvidia") && text_is_number(*device + strlen("nvidia")))
			words_add(&parts, *device);
	EACH(folder, folders) {
		words_add(&parts, change_time(text_format("%s/%s", *folder, os_traits.cuda_driver)));
		words_add(&parts, change_time(text_format("%s/%s", *folder, os_traits.nvml)));
	}
	return words_join(parts, "");
}

struct words os_toolkit_roots(void)
{
	struct words roots = WORDS("/usr/local/cuda", "/usr/local/cuda-*", "/opt/cuda", "/opt/cuda-*",
				   "/usr/lib/nvidia-cuda-toolkit", "/opt/nvidia/hpc_sdk/Linux_*/*/cuda/*");
	const char *home = os_getenv("HOME");

	if (home)
		words_add(&roots, text_format("%s/.local/lib/python3*/site-packages/nvidia/cu*", home));
	return roots;
}

struct words os_compiler_folders(void)
{
	return WORDS("/usr/bin", "/usr/local/bin", "/opt/rh/*toolset-*/root/usr/bin");
}

static void do_nothing(int signal)
{
	(void)signal;
}

struct words os_start_up(int argc, char **argv)
{
	struct sigaction before;

	/* A closed stream's number must not go to a file of ours. Using the stand-in fails just as using it would. */
	for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
		if (fcntl(fd, F_GETFD) < 0)
			open("/dev/null", (fd == STDIN_FILENO ? O_WRONLY : O_RDONLY) | O_CLOEXEC);
	/* Past `ulimit -f` a write should fail as on a full disk. Unlike ignoring, a handler is not inherited. */
	if (!sigaction(SIGXFSZ, NULL, &before) && before.sa_handler == SIG_DFL)
		sigaction(SIGXFSZ, &(struct sigaction){ .sa_handler = do_nothing }, NULL);
	return (struct words){ (const char **)argv, (size_t)argc, NULL };
}

const char *os_getenv_exact(const char *name)
{
	return getenv(name);
}

const char *os_getenv(const char *name)
{
	const char *value = getenv(name);

	return value && *value ? value : NULL;
}

void os_setenv(const char *name, const char *value)
{
	if (value)
		setenv(name, value, 1);
	else
		unsetenv(name);
}

struct words os_environment(void)
{
	return words_from((const char *const *)environ);
}

uint64_t os_file_clock(void)
{
	struct timespec now;

	clock_gettime(CLOCK_REALTIME, &now);
	return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

int64_t os_time(void)
{
	return time(NULL);
}

void *os_library_open(const char *name)
{
	/* An empty entry in LD_LIBRARY_PATH means the working folder, and is nearly always an accident. */
	void *library = chdir("/") ? NULL : dlopen(name, RTLD_NOW);

	return library ? library : dlopen(text_format("/usr/lib/wsl/lib/%s", name), RTLD_NOW);
}

void (*os_library_function(void *library, const char *name))(void)
{
	return (void (*)(void))dlsym(library, name);
}

static const char *xdg_folder(const char *variable, const char *below_home)
{
	const char *folder = os_getenv(variable), *home = os_getenv("HOME");

	if (folder && *folder == '/')
		return text_format("%s/nvwrap", folder);
	return home && *home == '/' ? text_format("%s/%s/nvwrap", home, below_home) : NULL;
}

struct words os_cache_folders(void)
{
	const char *usual = xdg_folder("XDG_CACHE_HOME", ".cache");
	const char *spare = text_format("%s/nvwrap-cache-%u", posix_temporary_parent(), (unsigned)geteuid());

	return usual ? WORDS(usual, spare) : WORDS(spare);
}

const char *os_system_config_folder(void)
{
	return "/etc/nvwrap";
}

const char *os_user_config_folder(void)
{
	return xdg_folder("XDG_CONFIG_HOME", ".config");
}
