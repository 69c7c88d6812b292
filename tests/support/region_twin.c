#include "support/region_twin.h"

#include "gen/canvas.h"
#include "support/harness.h"

/* Gives two like cells the lower of their names. Returns whether that changed either. */
static bool level(const char *symbols, uint32_t *names, size_t one, size_t other) {
    if (symbols[one] != symbols[other] || names[one] == names[other]) {
        return false;
    }
    names[one] = names[other] = names[one] < names[other] ? names[one] : names[other];
    return true;
}

/* Each cell starts with its own index for a name, and ends with that of its region's first cell. */
static uint32_t *first_cells(const puri_grid *grid, const char *symbols, struct arena *scratch) {
    const size_t area = grid_area(grid);
    uint32_t *names = must_take(scratch, area, sizeof *names);
    for (size_t i = 0; i < area; i++) {
        names[i] = (uint32_t)i;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t turn = 0; turn < 2 * area; turn++) {
            size_t i = turn < area ? turn : 2 * area - 1 - turn;
            changed |= grid_cell(grid, i).column != 0 && level(symbols, names, i, i - 1);
            changed |= grid_cell(grid, i).row != 0 && level(symbols, names, i, i - grid->columns);
        }
    }
    return names;
}

puri_regions regions_by_relaxing(const puri_grid *grid, char wall, struct arena *scratch) {
    const size_t area = grid->rows * grid->columns;
    const char *symbols = canvas_copy(scratch, grid).cells;
    uint32_t *of_cell = first_cells(grid, symbols, scratch);
    uint32_t *sizes = must_take(scratch, area, sizeof *sizes);
    uint32_t count = 0;
    for (size_t i = 0; i < area; i++) {
        if (symbols[i] == wall) {
            of_cell[i] = PURI_NO_REGION;
        } else {
            of_cell[i] = of_cell[i] == i ? count++ : of_cell[of_cell[i]];
            sizes[of_cell[i]]++;
        }
    }
    return (puri_regions){count, sizes, of_cell};
}

void assert_same_regions(const puri_grid *grid, const puri_regions *one,
                         const puri_regions *other) {
    assert_int_equal(one->count, other->count);
    assert_memory_equal(one->sizes, other->sizes, one->count * sizeof *one->sizes);
    assert_memory_equal(one->of_cell, other->of_cell, grid_area(grid) * sizeof *one->of_cell);
}
