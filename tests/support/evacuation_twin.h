/* What the tests of fire and fire-escape share. */
#ifndef PURI_EVACUATION_TWIN_H
#define PURI_EVACUATION_TWIN_H

#include "puri/puri.h"
#include "support/harness.h"

/* One problem's spelling and typed calls. */
struct evacuation_calls {
    char fire;
    char person;
    puri_status (*solve)(const puri_grid *map, uint32_t *time, puri_error *error);
    puri_status (*explain)(const puri_grid *map, puri_escape_witness **witness, puri_error *error);
};

/* Plays the rules out, one unit of time after another, and holds both calls to what happens. */
void assert_matches_simulation(const struct evacuation_calls *calls, const puri_grid *map,
                               struct arena *scratch);

/* For maps too large to simulate: the two calls, which share no search, give the same time. */
void assert_calls_agree(const struct evacuation_calls *calls, const puri_grid *map);

#endif
