/* Follows one run to its end, and stops it at its limits. */
#ifndef PURI_WATCH_H
#define PURI_WATCH_H

#include "judge/desk.h"

#include <sys/types.h>

enum { MOST_PROCESSES = 64 };

/* Collects the pipe `errors` on the desk. `child_signals` is a signalfd for SIGCHLD. On return, the
 * child and all that it started are gone. */
struct run watch_run(struct desk *desk, pid_t child, int errors, int child_signals);

#endif
