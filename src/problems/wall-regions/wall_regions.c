/* Idea: find the open regions and their sizes once. A wall's count is then 1, for itself, plus the
 * sizes of the different regions among its four neighbours.
 *
 * Why it is right: opening one wall changes no other cell, so it joins just the regions that touch
 * it. A region may touch it on several sides, hence "different". Only the sum's last digit is asked
 * for, so each size's last digit is enough.
 *
 * Cost: O(cells) memory, and the same time but for a union-find over the runs of the rows. */
#include "puri/wall_regions.h"

#include "base/failure.h"
#include "grid/regions.h"
#include "problems/wall-regions/wall_regions_rules.h"
#include "problems/wall-regions/wall_sums.h"

#include <string.h>

_Static_assert(WALL_REGIONS_MOST_CELLS / 2 < UINT32_MAX >> TAG_DIGIT_BITS,
               "every region's number fits in a tag");

static uint32_t *take_tag_row(size_t columns, struct arena *scratch) {
    uint32_t *row = arena_take(scratch, 1 + columns + SPARE_COLUMNS, sizeof *row);
    return row ? row + 1 : NULL;
}

static void label_with_tags(const struct regions *regions) {
    for (size_t seed = 1; seed <= regions->seed_count; seed++) {
        const uint32_t region = regions->labels[seed];
        regions->labels[seed] = region_tag(region, regions->sizes[region]);
    }
}

/* Slides the three rows down by one. Past the grid there are only walls. */
static void slide_down(struct tag_rows *rows, struct regions *regions) {
    const size_t columns = regions->cells.columns;
    *rows = (struct tag_rows){rows->here, rows->below, rows->above};
    if (regions->next_row < regions->cells.rows) {
        const uint64_t *open = bit_row(&regions->cells, regions->next_row);
        spread_tags(open, columns, regions_next_row(regions), rows->below);
    } else {
        memset(rows->below, 0, columns * sizeof *rows->below);
    }
}

static puri_status send_rows(const puri_grid *grid, puri_wall_regions_sink *sink, void *context,
                             struct arena *scratch, puri_error *error) {
    struct regions regions;
    struct tag_rows rows = {take_tag_row(grid->columns, scratch),
                            take_tag_row(grid->columns, scratch),
                            take_tag_row(grid->columns, scratch)};
    char *digits = arena_take(scratch, grid->columns + SPARE_COLUMNS, 1);
    if (!rows.above || !rows.here || !rows.below || !digits ||
        !regions_find(&regions, grid, "0", scratch)) {
        return fail_no_memory(error);
    }
    label_with_tags(&regions);
    slide_down(&rows, &regions);
    for (size_t row = 0; row < grid->rows; row++) {
        slide_down(&rows, &regions);
        sum_tags(&rows, grid->columns, digits);
        if (!sink(context, digits, grid->columns)) {
            return fail(error, PURI_WRITE_FAILED, N_("the answer could not be written"));
        }
    }
    return PURI_OK;
}

puri_status puri_wall_regions_solve(const puri_grid *grid, puri_wall_regions_sink *sink,
                                    void *context, puri_error *error) {
    puri_status status = grid_check(grid, &WALL_REGIONS_GRID, error);
    if (status == PURI_OK) {
        struct arena scratch = {0};
        status = send_rows(grid, sink, context, &scratch, error);
        arena_release(&scratch);
    }
    return status;
}
