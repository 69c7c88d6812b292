/* Idea: two breadth-first searches (grid/spread.c). The first starts from all the fires at once,
 * and tells when each cell ignites. The second starts from the person, and enters a cell only
 * before it ignites. The person is out one step after reaching a border cell.
 *
 * Why it is right: the fire pays no heed to the person, so its times can be found first. It only
 * grows, so neither waiting nor coming back helps: the earliest arrival at a cell is the best one,
 * and that is the one that a breadth-first search finds.
 *
 * Cost: O(cells) time and memory. `solve` needs only the time, and moves 512 cells at once
 * (fast/evacuation_race.c). */
#include "problems/evacuation/evacuation.h"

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

/* With no way out, the route leads to the last cell in reach. False if memory has run out. */
static bool race_the_fire(const puri_grid *map, const struct evacuation_format *format,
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

puri_status evacuation_check(const puri_grid *map, const struct evacuation_format *format,
                             puri_error *error) {
    puri_status status = grid_check(map, &format->grid, error);
    return status == PURI_OK ? grid_check_marks(map, format->person, 1, format->one_person, error)
                             : status;
}

puri_status evacuation_explain(const puri_grid *map, const struct evacuation_format *format,
                               puri_escape_witness **witness, puri_error *error) {
    *witness = NULL;
    puri_status status = evacuation_check(map, format, error);
    if (status != PURI_OK) {
        return status;
    }
    puri_escape_witness *found = witness_new(sizeof *found);
    *witness = witness_if_filled(found, found && race_the_fire(map, format, found));
    return *witness ? PURI_OK : fail_no_memory(error);
}
