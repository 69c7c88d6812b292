/* The idea of wall_regions.c in its plain form, with a region for every cell and whole counts. */
#include "base/failure.h"
#include "base/witness.h"
#include "grid/region_map.h"
#include "problems/wall-regions/regions_beside.h"
#include "problems/wall-regions/wall_regions_rules.h"
#include "puri/wall_regions.h"

static uint32_t count_for_wall(const puri_grid *grid, const puri_regions *regions, puri_cell wall) {
    uint32_t beside[DIRECTION_COUNT];
    uint32_t count = 1;
    for (size_t i = regions_beside(grid, regions, wall, beside); i != 0; i--) {
        count += regions->sizes[beside[i - 1]];
    }
    return count;
}

/* False if memory has run out. */
static bool fill_witness(const puri_grid *grid, puri_wall_regions_witness *witness) {
    static const char *const OPEN[] = {"0", NULL};
    if (!region_map(grid, OPEN, witness_arena(witness), &witness->regions)) {
        return false;
    }
    uint32_t *counts = arena_take(witness_arena(witness), grid_area(grid), sizeof *counts);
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
    if (!found || !fill_witness(grid, found)) {
        puri_witness_free(found);
        return fail_no_memory(error);
    }
    *witness = found;
    return PURI_OK;
}
