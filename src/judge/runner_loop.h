/* The life of a runner process; crew.h has the theory. */
#ifndef PURI_RUNNER_LOOP_H
#define PURI_RUNNER_LOOP_H

#include "judge/desk.h"
#include "judge/launch.h"

/* `{0}` turns them all off. */
struct guards {
    int landlock; /* the version to use */
    bool has_seccomp;
    bool drops_privileges;
    bool is_for_building;
};

/* Makes one run for each byte that comes down the line. It expects every signal to be blocked. */
_Noreturn void serve_runs(struct desk *desk, int line, struct guards guards);

#endif
