/* One line on standard error that is rewritten as cases pass, only if that is a terminal. */
#ifndef PURI_PROGRESS_H
#define PURI_PROGRESS_H

#include "judge/runner.h"

struct progress {
    const char *program;
    const struct suite *suite; /* that is to be run whole; optional */
    double shown_at;
};

struct observer progress_observer(struct progress *progress);

/* Shows what is being done, in place of a count. */
void progress_say(const struct progress *progress, const char *doing);

void progress_clear(void);

#endif
