/* The typed calls of fire-escape. The idea, why it is right and its cost are in evacuation.c, the
 * solver that takes such a maze in any spelling. */
#include "puri/fire_escape.h"

#include "problems/evacuation/evacuation_witness.h"
#include "problems/fire-escape/fire_escape_rules.h"

puri_status puri_fire_escape_solve(const puri_grid *maze, uint32_t *minutes, puri_error *error) {
    return evacuation_solve(maze, &FIRE_ESCAPE_MAZE, minutes, error);
}

puri_status puri_fire_escape_explain(const puri_grid *maze, puri_escape_witness **witness,
                                     puri_error *error) {
    return evacuation_explain(maze, &FIRE_ESCAPE_MAZE, witness, error);
}
