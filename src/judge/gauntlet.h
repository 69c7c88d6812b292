/* What an edited source must pass before it is shown as a fix. It is built as any program is, and
 * goes through a table of stages. The first it cannot do without, and the others take more cases
 * while time lasts. */
#ifndef PURI_GAUNTLET_H
#define PURI_GAUNTLET_H

#include "judge/known_cases.h"
#include "judge/phase.h"

enum gauntlet_state { GAUNTLET_UNDER_WAY, GAUNTLET_PASSED, GAUNTLET_FAILED };

/* Start with the first three set. It serves one source after another. */
struct gauntlet {
    struct judging *judging;
    struct known_cases *known;
    double deadline;

    size_t stage;
    size_t turn;
    size_t counted; /* in this stage */
    bool was_hurried;
    bool has_run_large;
    bool has_answered_large;
    struct hash_table passed;
    size_t cases;   /* in that table */
    size_t stopper; /* the known case that it has failed on, if that is new; else MOST_KNOWN */
};

/* Both begin a search while it is under way. The source must last. One that nothing has tried yet
 * will most likely fail at once, so its sanitized build waits. */
void gauntlet_begin(struct gauntlet *self, struct text source, bool is_untried);
enum gauntlet_state gauntlet_advance(struct gauntlet *self);

void gauntlet_release(struct gauntlet *self);

#endif
