/* The processes that run other people's programs.
 *
 * Theory of operation. Before it makes any input, puri forks a keeper, and the keeper forks two
 * runners for each core: one for compilers and one for cases. They stay small, which keeps a start
 * cheap and a program's peak memory honest, since a child's peak begins at its parent's.
 *
 *     puri ---- keeper ---- runner ---- the program, and whatever it starts
 *       '---- shared memory ---'
 *
 * puri writes a job and an input, and wakes a runner. The runner starts the program under the
 * guards, watches its time and memory, kills all that it leaves behind, and reports what happened.
 * A runner never judges: its report tells the program's doings from its own faults, and puri turns
 * the first into a verdict and the second into exit status 3.
 *
 * The keeper only waits for puri to go. However that happens, even by SIGKILL, it then kills every
 * process below it and removes the scratch folder. Orphans are handed to the runner or the keeper,
 * not to init, so neither setsid nor a double fork takes a process out of their reach. */
#ifndef PURI_CREW_H
#define PURI_CREW_H

#include "judge/runner.h"
#include "os/status.h"

enum { MOST_CORES = 8 };

struct crew {
    size_t size;
    struct runner runners[MOST_CORES];
    struct runner builders[MOST_CORES];
    const char *scratch;
    struct arena arena;
};

/* Says which guards this kernel lacks. One crew at a time, started before any thread. A fault is
 * reported here; the crew is to be stopped either way. */
enum exit_status crew_start(struct crew *crew, bool is_guarded);

/* Returns once no process and no scratch file is left. Ctrl-C does the same on its way out. */
void crew_stop(struct crew *crew);

/* A new folder inside the scratch folder, or NULL after a complaint. */
const char *crew_make_folder(struct crew *crew, const char *purpose, size_t number);

#endif
