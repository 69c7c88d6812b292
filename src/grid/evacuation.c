/* Idea: find when each cell catches fire, then search from the person through the cells that can be
 * entered before that.
 *
 * Why it is right: the fire only grows, so the earliest arrival at a cell is the best one.
 *
 * Cost: O(cells) time and memory. */
#include "evacuation.h"

#include "evacuation_witness.h"
#include "failure.h"

puri_status evacuation_check(const puri_grid *map, const struct evacuation_format *format,
                             puri_error *error) {
    puri_status status = grid_check(map, &format->grid, error);
    return status == PURI_OK ? grid_check_marks(map, format->person, 1, format->one_person, error)
                             : status;
}

puri_status evacuation_solve(const puri_grid *map, const struct evacuation_format *format,
                             uint32_t *time, puri_error *error) {
    puri_escape_witness *witness = NULL;
    puri_status status = evacuation_explain(map, format, &witness, error);
    if (status == PURI_OK) {
        *time = witness->time;
    }
    puri_witness_free(witness);
    return status;
}
