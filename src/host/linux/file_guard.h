/* Landlock: which files a program may touch, and that it signals and traces nothing outside. */
#ifndef PURI_FILE_GUARD_H
#define PURI_FILE_GUARD_H

#include "host/linux/job.h"

/* The versions of Landlock that brought what we use. */
enum { LANDLOCK_WITH_MOVING = 2, LANDLOCK_WITH_TRUNCATION = 3, LANDLOCK_WITH_SIGNALS = 6 };

/* The kernel's version, or 0. PURI_LANDLOCK_VERSION lowers it, to try what older kernels do. */
int file_guard_version(void);

/* A ruleset that opens the system and the job's own paths; -1, with errno set, after a failure. */
int file_guard_make(int version, const struct job *job);

/* Binds this process and its children for good. */
bool file_guard_enter(int ruleset);

#endif
