/* The algorithm is in ../evacuation/evacuation.c: read that. One breadth-first search tells when
 * each cell ignites, and a second moves the person only into cells that have not yet. It is shared
 * with fire, the same problem in other letters. This file only gives the letters. */
#include "puri/fire_escape.h"

#include "problems/evacuation/evacuation.h"
#include "problems/evacuation/fast/evacuation_race.h"
#include "problems/fire-escape/fire_escape_rules.h"

puri_status puri_fire_escape_solve(const puri_grid *maze, uint32_t *minutes, puri_error *error) {
    return evacuation_race(maze, &FIRE_ESCAPE_MAZE, minutes, error);
}

puri_status puri_fire_escape_explain(const puri_grid *maze, puri_escape_witness **witness,
                                     puri_error *error) {
    return evacuation_explain(maze, &FIRE_ESCAPE_MAZE, witness, error);
}
