/* seccomp: refuses the system calls that reach outside and that Landlock does not see. A refused
 * call fails with an error, so a runtime that only probes for a feature carries on. */
#ifndef PURI_CALL_GUARD_H
#define PURI_CALL_GUARD_H

#include <stdbool.h>

bool call_guard_exists(void);

/* Binds this process and its children for good; false, with errno set, after a failure. Linkers
 * must be able to make their output executable, so building may change modes. */
bool call_guard_install(int landlock_version, bool is_for_building);

#endif
