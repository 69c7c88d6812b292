/* Idea: go through the cells, and from each that is in no region yet, flood a new region over all
 * the neighbours that look alike (grid/region_map.c). Do that once for each viewer.
 *
 * Why it is right: a flood reaches just the cells that a path of like cells joins to its start,
 * which is one whole region. So each region is started once, at its first cell. The two viewers
 * differ only in which colours look alike.
 *
 * Cost: O(cells) time and memory. `solve` needs no map, and counts the regions of each set of like
 * colours 64 cells at once (grid/fast/regions.c). */
#include "puri/colorblind.h"

#include "base/failure.h"
#include "base/witness.h"
#include "grid/fast/regions.h"
#include "grid/region_map.h"
#include "problems/colorblind/colorblind_rules.h"

puri_status puri_colorblind_explain(const puri_grid *picture, puri_colorblind_witness **witness,
                                    puri_error *error) {
    static const char *const ORDINARY[] = {"R", "G", "B", NULL};
    static const char *const BLIND[] = {"RG", "B", NULL};
    *witness = NULL;
    puri_status status = grid_check(picture, &COLORBLIND_GRID, error);
    if (status != PURI_OK) {
        return status;
    }
    puri_colorblind_witness *found = witness_new(sizeof *found);
    *witness = witness_if_filled(
        found, found && region_map(picture, ORDINARY, witness_arena(found), &found->ordinary) &&
                   region_map(picture, BLIND, witness_arena(found), &found->blind));
    return *witness ? PURI_OK : fail_no_memory(error);
}

/* False if memory has run out. */
static bool count_regions(const puri_grid *picture, const char *colours, size_t *count) {
    struct arena scratch = {0};
    struct regions regions;
    bool is_found = regions_find(&regions, picture, colours, &scratch);
    *count = regions.count;
    arena_release(&scratch);
    return is_found;
}

/* Blue looks the same to both viewers, so it is counted once. */
puri_status puri_colorblind_solve(const puri_grid *picture, puri_colorblind_counts *counts,
                                  puri_error *error) {
    puri_status status = grid_check(picture, &COLORBLIND_GRID, error);
    if (status != PURI_OK) {
        return status;
    }
    size_t red = 0;
    size_t green = 0;
    size_t blue = 0;
    size_t red_or_green = 0;
    if (!count_regions(picture, "R", &red) || !count_regions(picture, "G", &green) ||
        !count_regions(picture, "B", &blue) || !count_regions(picture, "RG", &red_or_green)) {
        return fail_no_memory(error);
    }
    *counts = (puri_colorblind_counts){red + green + blue, red_or_green + blue};
    return PURI_OK;
}
