/* The typed calls of fire. The idea, why it is right and its cost are in evacuation.c, the solver
 * that takes such a map in any spelling. */
#include "puri/fire.h"

#include "problems/evacuation/evacuation_witness.h"
#include "problems/fire/fire_rules.h"

puri_status puri_fire_solve(const puri_grid *map, uint32_t *seconds, puri_error *error) {
    return evacuation_solve(map, &FIRE_MAP, seconds, error);
}

puri_status puri_fire_explain(const puri_grid *map, puri_escape_witness **witness,
                              puri_error *error) {
    return evacuation_explain(map, &FIRE_MAP, witness, error);
}
