/* Landlock: which files a program may touch, and that it signals and traces nothing outside. */
#ifndef PURI_FILE_GUARD_H
#define PURI_FILE_GUARD_H

#include "host/linux/job.h"

/* The versions of Landlock that brought what we use. */
enum { LANDLOCK_WITH_MOVING = 2, LANDLOCK_WITH_TRUNCATION = 3, LANDLOCK_WITH_SIGNALS = 6 };

/* The kernel's version, or 0. PURI_LANDLOCK_VERSION lowers it, to try what older kernels do. */
int file_guard_version(void);

struct file_guard {
    int version;
    int ruleset; /* -1 while there is none */
    size_t job_number;
    size_t starts;
};

struct file_guard file_guard_new(int version);

/* Before each start: opens the system and the job's own paths. False, with errno set, after a
 * failure. */
bool file_guard_prepare(struct file_guard *guard, const struct job *job, size_t job_number);

/* Binds this process and its children for good. Of all processes, they can read about this one
 * alone. It makes nothing but system calls. */
bool file_guard_enter(const struct file_guard *guard);

#endif
