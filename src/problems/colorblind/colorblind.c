/* Idea: count the regions of four sets of cells, each on its own: the red, the green, the blue, and
 * the red and green together. The ordinary viewer sees the first three; the other, the last two.
 *
 * Why it is right: a region lies within one set of cells that look alike, and what the other cells
 * hold makes no difference to it. Blue looks the same to both viewers, so it is counted once.
 *
 * Cost: O(cells) memory, and the same time but for a union-find over the runs of the rows. */
#include "puri/colorblind.h"

#include "base/failure.h"
#include "base/witness.h"
#include "grid/region_map.h"
#include "grid/regions.h"
#include "problems/colorblind/colorblind_rules.h"

/* False if memory has run out. */
static bool count_regions(const puri_grid *picture, const char *colours, size_t *count) {
    struct arena scratch = {0};
    struct regions regions;
    bool is_found = regions_find(&regions, picture, colours, &scratch);
    *count = regions.count;
    arena_release(&scratch);
    return is_found;
}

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
    if (!found || !region_map(picture, ORDINARY, witness_arena(found), &found->ordinary) ||
        !region_map(picture, BLIND, witness_arena(found), &found->blind)) {
        puri_witness_free(found);
        return fail_no_memory(error);
    }
    *witness = found;
    return PURI_OK;
}
