#include "host/linux/file_guard.h"

#include "base/annotations.h"
#include "host/linux/own_facts.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The kernel's interface, from landlock(7): the headers of current distributions lack part of it.
 */
enum {
    MAY_EXECUTE = 1 << 0,
    MAY_WRITE_FILE = 1 << 1,
    MAY_READ_FILE = 1 << 2,
    MAY_READ_FOLDER = 1 << 3,
    MAY_MAKE_DEVICES = 1 << 6 | 1 << 11,
    ALL_OF_FIRST_VERSION = (1 << 13) - 1,
    MAY_MOVE = 1 << 13,
    MAY_TRUNCATE = 1 << 14,

    FILE_RIGHTS = MAY_EXECUTE | MAY_WRITE_FILE | MAY_READ_FILE | MAY_TRUNCATE,
    READING = MAY_EXECUTE | MAY_READ_FILE | MAY_READ_FOLDER
};
enum { ASK_FOR_VERSION = 1, RULE_PATH_BENEATH = 1, SCOPE_SIGNALS = 1 << 1 };

struct ruleset_attributes {
    uint64_t file_rights;
    uint64_t network_rights;
    uint64_t scopes;
};

struct path_rule {
    uint64_t rights;
    int32_t descriptor;
};

static const char *const SYSTEM_PATHS[] = {"/usr",
                                           "/bin",
                                           "/sbin",
                                           "/lib",
                                           "/lib32",
                                           "/lib64",
                                           "/nix/store",
                                           "/gnu/store",
                                           "/snap",
                                           "/dev/zero",
                                           "/dev/random",
                                           "/dev/urandom",
                                           "/home/linuxbrew/.linuxbrew",
                                           "/sys/devices/system",
                                           "/sys/kernel/mm"};

/* The rest of /etc may hold secrets, and the rest of /proc tells of other processes. */
static const char *const TOOLCHAIN_SETTINGS[] = {"ld.so.*",   "passwd",
                                                 "group",     "nsswitch.conf",
                                                 "localtime", "crypto-policies",
                                                 "clang",     "java*",
                                                 "python*",   "pypy*",
                                                 "dotnet",    "mono",
                                                 "perl",      "php*",
                                                 "fpc*",      "R",
                                                 "nim",       "ldc2.conf",
                                                 "dmd.conf"};
static const char *const MACHINE_FACTS[] = {"/proc/cpuinfo", "/proc/meminfo", "/proc/stat",
                                            "/proc/sys/vm"};

/* Each start leaves its own rules in the ruleset, and every rule is copied at every start. */
enum { STARTS_PER_RULESET = 16 };

int file_guard_version(void) {
    long version = syscall(SYS_landlock_create_ruleset, NULL, 0, ASK_FOR_VERSION);
    const char *forced = getenv("PURI_LANDLOCK_VERSION");
    if (forced && forced[0] != '\0' && strtol(forced, NULL, 10) < version) {
        version = strtol(forced, NULL, 10);
    }
    return version > 0 ? (int)version : 0;
}

/* A path that cannot be opened gets no rule, and so stays out of reach. */
static void allow(int ruleset, int folder, const char *path, uint64_t rights) {
    int descriptor = openat(folder, path, O_PATH | O_CLOEXEC);
    if (descriptor < 0) {
        return;
    }
    struct stat facts;
    if (fstat(descriptor, &facts) == 0) {
        struct path_rule rule = {S_ISDIR(facts.st_mode) ? rights : rights & FILE_RIGHTS,
                                 descriptor};
        syscall(SYS_landlock_add_rule, ruleset, RULE_PATH_BENEATH, &rule, 0);
    }
    close(descriptor);
}

static bool is_toolchain_setting(const char *name) {
    for (size_t i = 0; i < COUNT_OF(TOOLCHAIN_SETTINGS); i++) {
        if (fnmatch(TOOLCHAIN_SETTINGS[i], name, 0) == 0) {
            return true;
        }
    }
    return false;
}

static void allow_settings(int ruleset) {
    DIR *settings = opendir("/etc");
    if (!settings) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(settings));) {
        if (is_toolchain_setting(entry->d_name)) {
            allow(ruleset, dirfd(settings), entry->d_name, READING);
        }
    }
    allow(ruleset, dirfd(settings), "ssl/openssl.cnf", READING);
    allow(ruleset, dirfd(settings), "pki/tls/openssl.cnf", READING);
    closedir(settings);
}

static int make_ruleset(int version, const struct job *job) {
    uint64_t rights = ALL_OF_FIRST_VERSION;
    rights |= version >= LANDLOCK_WITH_MOVING ? MAY_MOVE : 0;
    rights |= version >= LANDLOCK_WITH_TRUNCATION ? MAY_TRUNCATE : 0;
    struct ruleset_attributes attributes = {
        .file_rights = rights, .scopes = version >= LANDLOCK_WITH_SIGNALS ? SCOPE_SIGNALS : 0};
    int ruleset = (int)syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0);
    if (ruleset < 0) {
        return -1;
    }
    for (size_t i = 0; i < COUNT_OF(SYSTEM_PATHS); i++) {
        allow(ruleset, AT_FDCWD, SYSTEM_PATHS[i], READING);
    }
    for (size_t i = 0; i < COUNT_OF(MACHINE_FACTS); i++) {
        allow(ruleset, AT_FDCWD, MACHINE_FACTS[i], READING);
    }
    allow_settings(ruleset);
    for (const char *const *path = job->readable; *path; path++) {
        allow(ruleset, AT_FDCWD, *path, READING);
    }
    allow(ruleset, AT_FDCWD, "/dev/null", rights);
    allow(ruleset, AT_FDCWD, job->writable, rights & ~(uint64_t)MAY_MAKE_DEVICES);
    return ruleset;
}

/* A rule names an inode, and a file of /proc gets a new one whenever the kernel has forgotten the
 * old. So these are held open for good. */
struct file_guard file_guard_new(int version) {
    for (size_t i = 0; i < COUNT_OF(MACHINE_FACTS); i++) {
        (void)open(MACHINE_FACTS[i], O_PATH | O_CLOEXEC);
    }
    return (struct file_guard){.version = version, .ruleset = -1};
}

bool file_guard_prepare(struct file_guard *guard, const struct job *job, size_t job_number) {
    if (guard->ruleset < 0 || guard->job_number != job_number ||
        ++guard->starts == STARTS_PER_RULESET) {
        close(guard->ruleset);
        *guard =
            (struct file_guard){guard->version, make_ruleset(guard->version, job), job_number, 0};
    }
    return guard->ruleset >= 0;
}

/* /proc/self is there only once the process is. A later process of the same number gets new inodes,
 * so an old rule opens nothing. */
bool file_guard_enter(const struct file_guard *guard) {
    int own = open("/proc/self", O_PATH | O_CLOEXEC);
    for (size_t i = 0; i < COUNT_OF(OWN_FACTS); i++) {
        allow(guard->ruleset, own, OWN_FACTS[i], READING);
    }
    return syscall(SYS_landlock_restrict_self, guard->ruleset, 0) == 0;
}
