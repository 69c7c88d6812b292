/* The algorithm is in ../evacuation/evacuation.c: read that. One breadth-first search tells when
 * each cell ignites, and a second moves the person only into cells that have not yet. It is shared
 * with fire-escape, the same problem in other letters. This file only gives the letters. */
#include "puri/fire.h"

#include "problems/evacuation/evacuation.h"
#include "problems/evacuation/fast/evacuation_race.h"
#include "problems/fire/fire_rules.h"

puri_status puri_fire_solve(const puri_grid *map, uint32_t *seconds, puri_error *error) {
    return evacuation_race(map, &FIRE_MAP, seconds, error);
}

puri_status puri_fire_explain(const puri_grid *map, puri_escape_witness **witness,
                              puri_error *error) {
    return evacuation_explain(map, &FIRE_MAP, witness, error);
}
