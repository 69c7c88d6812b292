/* What a report adds for a user's own problem: how far its verdict can be trusted. */
#ifndef PURI_OWN_NOTES_H
#define PURI_OWN_NOTES_H

#include "cli/json_output.h"
#include "judge/problem.h"
#include "judge/report.h"

/* Both do nothing for one of the 19. */
void print_own_notes(const struct problem *problem, const struct report *report);
void add_own_json(json_t *object, const struct problem *problem, const struct report *report);

/* Says on standard error if the description's bounds multiply past what is generated. */
void warn_of_shared_size(const struct problem *problem);

#endif
