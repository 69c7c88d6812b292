/* Judges one program, by a suite or by a hunt, and builds and runs nothing itself: it hands out
 * steps and is told their outcomes. Times are in seconds, by any clock that never goes back.
 * runner.h has the loop that drives it. */
#ifndef PURI_JUDGING_H
#define PURI_JUDGING_H

#include "judge/report.h"

/* The report is kept up to date, and is complete once the step is STEP_DONE. A build may still be
 * under way then, and is the runner's to end. */
NEVER_NULL struct judging *judging_open(const struct plan *plan, double now, struct report *report);

/* A step's input lasts until its run has been heard of. */
struct step judging_next(struct judging *judging, double now);

void judging_hear(struct judging *judging, const struct outcome *outcome, double now);
void judging_hear_build(struct judging *judging, const struct build_outcome *outcome);

/* Goes on only to look into a failure that has been found. */
void judging_stop(struct judging *judging);

void judging_close(struct judging *judging);

#endif
