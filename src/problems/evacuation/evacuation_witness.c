#include "problems/evacuation/evacuation_witness.h"

#include "base/failure.h"
#include "base/witness.h"
#include "grid/spread.h"

bool find_nearest_exit(const puri_grid *map, const uint32_t *times, puri_cell *nearest) {
    uint32_t earliest = PURI_NEVER;
    for (puri_cell cell = {0, 0}; cell.row < map->rows; cell.row++) {
        for (cell.column = 0; cell.column < map->columns; cell.column++) {
            if (is_on_border(map, cell) && times[grid_index(map, cell)] < earliest) {
                earliest = times[grid_index(map, cell)];
                *nearest = cell;
            }
        }
    }
    return earliest != PURI_NEVER;
}

/* False if memory has run out. */
static bool fill_witness(const puri_grid *map, const struct evacuation_format *format,
                         puri_escape_witness *witness) {
    struct arena *arena = witness_arena(witness);
    const uint32_t *ignitions = spread_times(map, format->fire, EVACUATION_WALL, NULL, arena);
    const uint32_t *arrivals =
        ignitions ? spread_times(map, format->person, EVACUATION_WALL, ignitions, arena) : NULL;
    if (!arrivals) {
        return false;
    }
    puri_cell end = spread_last_cell(map, arrivals);
    const bool escapes = find_nearest_exit(map, arrivals, &end);
    const uint32_t length = arrivals[grid_index(map, end)] + 1;
    puri_cell *cells = arena_take(arena, length, sizeof *cells);
    if (!cells) {
        return false;
    }
    cells[length - 1] = end;
    for (size_t i = length - 1; i > 0; i--) {
        cells[i - 1] = spread_cell_before(map, arrivals, cells[i]);
    }
    *witness =
        (puri_escape_witness){escapes ? length : PURI_NEVER, {length, cells}, ignitions, arrivals};
    return true;
}

puri_status evacuation_explain(const puri_grid *map, const struct evacuation_format *format,
                               puri_escape_witness **witness, puri_error *error) {
    *witness = NULL;
    puri_status status = evacuation_check(map, format, error);
    if (status != PURI_OK) {
        return status;
    }
    puri_escape_witness *found = witness_new(sizeof *found);
    if (!found || !fill_witness(map, format, found)) {
        puri_witness_free(found);
        return fail_no_memory(error);
    }
    *witness = found;
    return PURI_OK;
}
