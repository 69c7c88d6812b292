/* Idea: flood the open regions once, and note their sizes (grid/region_map.c). A wall's count is
 * then 1, for itself, plus the sizes of the different regions among its four neighbours.
 *
 * Why it is right: opening one wall changes no other cell, so it joins just the regions that touch
 * it. A region may touch it on several sides, hence "different".
 *
 * Cost: O(cells) time and memory. `solve` needs only last digits, and finds them a row at a time
 * (fast/wall_sums.c). */
#include "puri/wall_regions.h"

#include "base/failure.h"
#include "base/witness.h"
#include "grid/region_map.h"
#include "problems/wall-regions/fast/wall_sums.h"
#include "problems/wall-regions/regions_beside.h"
#include "problems/wall-regions/wall_regions_rules.h"

size_t regions_beside(const puri_grid *grid, const puri_regions *regions, puri_cell cell,
                      uint32_t found[DIRECTION_COUNT]) {
    size_t count = 0;
    for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
        puri_cell next = cell_beside(cell, heading);
        uint32_t region =
            grid_contains(grid, next) ? regions->of_cell[grid_index(grid, next)] : PURI_NO_REGION;
        bool is_new = region != PURI_NO_REGION;
        for (size_t i = 0; i < count; i++) {
            is_new = is_new && found[i] != region;
        }
        if (is_new) {
            found[count++] = region;
        }
    }
    return count;
}

static uint32_t count_for_wall(const puri_grid *grid, const puri_regions *regions, puri_cell wall) {
    uint32_t beside[DIRECTION_COUNT];
    uint32_t count = 1;
    for (size_t i = regions_beside(grid, regions, wall, beside); i != 0; i--) {
        count += regions->sizes[beside[i - 1]];
    }
    return count;
}

/* False if memory has run out. */
static bool count_for_all_walls(const puri_grid *grid, puri_wall_regions_witness *witness) {
    static const char *const OPEN[] = {"0", NULL};
    if (!region_map(grid, OPEN, witness_arena(witness), &witness->regions)) {
        return false;
    }
    uint32_t *counts = witness_take(witness, grid_area(grid), sizeof *counts);
    for (size_t i = 0; counts && i < grid_area(grid); i++) {
        if (witness->regions.of_cell[i] == PURI_NO_REGION) {
            counts[i] = count_for_wall(grid, &witness->regions, grid_cell(grid, i));
        }
    }
    witness->counts = counts;
    return counts != NULL;
}

puri_status puri_wall_regions_explain(const puri_grid *grid, puri_wall_regions_witness **witness,
                                      puri_error *error) {
    *witness = NULL;
    puri_status status = grid_check(grid, &WALL_REGIONS_GRID, error);
    if (status != PURI_OK) {
        return status;
    }
    puri_wall_regions_witness *found = witness_new(sizeof *found);
    *witness = witness_if_filled(found, found && count_for_all_walls(grid, found));
    return *witness ? PURI_OK : fail_no_memory(error);
}

puri_status puri_wall_regions_solve(const puri_grid *grid, puri_wall_regions_sink *sink,
                                    void *context, puri_error *error) {
    puri_status status = grid_check(grid, &WALL_REGIONS_GRID, error);
    if (status == PURI_OK) {
        struct arena scratch = {0};
        status = send_wall_sums(grid, sink, context, &scratch, error);
        arena_release(&scratch);
    }
    return status;
}
