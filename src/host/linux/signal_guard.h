/* Where Landlock is too old to guard signals, a second seccomp filter does: it lets signals go only
 * to the program's first process, which is all that raise and abort need. It has that process's
 * number in it, so it is loaded at every start, at some cost in speed. */
#ifndef PURI_SIGNAL_GUARD_H
#define PURI_SIGNAL_GUARD_H

#include <linux/filter.h>
#include <stdbool.h>

enum { MOST_GUARD_INSTRUCTIONS = 128 };

struct signal_guard {
    struct sock_filter pattern[MOST_GUARD_INSTRUCTIONS];
    struct sock_filter filled[MOST_GUARD_INSTRUCTIONS];
    struct sock_fprog filter;
};

/* False, with errno set, after a failure. The guard must then stay where it is. */
bool signal_guard_make(struct signal_guard *guard);

/* Binds this process and its children for good. It makes nothing but system calls. */
bool signal_guard_enter(struct signal_guard *guard);

#endif
