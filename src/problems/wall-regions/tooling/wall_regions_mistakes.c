/* How programs for wall-regions go wrong. */
#include "problems/tables.h"
#include "problems/wall-regions/wall_regions_rules.h"
#include "tooling/models.h"

enum {
    COUNTED_TWICE,
    EQUAL_SIZES,
    NO_MODULO,
    WALL_NOT_COUNTED,
    ZERO_WALL_OPENS,
    DIAGONALS,
    SPACED
};

static const struct mistake MISTAKES[] = {
    [COUNTED_TWICE] = {"region-counted-twice",
                       N_("A region is added once for each side on which it touches a wall"),
                       N_("Number the regions, and add each number only once for a wall."), 1},
    [EQUAL_SIZES] = {"equal-sizes", N_("Different regions of equal size are counted once"),
                     N_("Tell regions apart by a number of their own, not by their size."), 1},
    [NO_MODULO] = {"no-modulo", N_("A count is not reduced to its last digit"),
                   N_("Take the whole sum modulo 10, after the wall's own 1 has been added."), 3},
    [WALL_NOT_COUNTED] = {"wall-not-counted", N_("The wall's own cell is not counted"),
                          N_("The count starts from 1."), 1},
    [ZERO_WALL_OPENS] =
        {"zero-wall-opens", N_("A wall that shows 0 is then taken for an open cell"),
         N_("Write the answers into a grid of their own, not into the one that is searched."), 1},
    [DIAGONALS] = {"diagonals", N_("Cells that meet at a corner are joined"),
                   N_("Only cells that share a side are neighbours."), 1},
    [SPACED] = {"spaced-digits", N_("The digits of a row are printed apart"),
                N_("A row is one word, with nothing between its digits."), 1},
    {0},
};
/* Ways of NO_MODULO: what is reduced. */
enum { NOTHING = 1, SUM_OF_REGIONS, EACH_REGION };

/* Disjoint sets of open cells. */
struct regions {
    const uint8_t *made;
    const puri_grid *grid;
    size_t *parents;
    size_t *sizes; /* of a root's region; 0 for a wall */
};

static size_t root_of(const struct regions *regions, size_t cell) {
    while (regions->parents[cell] != cell) {
        cell = regions->parents[cell] = regions->parents[regions->parents[cell]];
    }
    return cell;
}

/* Stores the roots of the regions beside a cell, one for each side, and returns how many. */
static size_t roots_beside(const struct regions *regions, size_t cell, size_t roots[8]) {
    size_t count = 0;
    for (unsigned side = 0; side < (regions->made[DIAGONALS] ? 8U : 4U); side++) {
        size_t next = 0;
        if (step_around(regions->grid, cell, side, &next) && regions->sizes[next] != 0) {
            roots[count++] = root_of(regions, next);
        }
    }
    return count;
}

static void open_cell(const struct regions *regions, size_t cell) {
    size_t roots[8];
    const size_t count = roots_beside(regions, cell, roots);
    regions->parents[cell] = cell;
    regions->sizes[cell] = 1;
    for (size_t i = 0; i < count; i++) {
        regions->sizes[cell] += regions->parents[roots[i]] != cell ? regions->sizes[roots[i]] : 0;
        regions->parents[roots[i]] = cell;
    }
}

static size_t count_for(const struct regions *regions, size_t wall) {
    const uint8_t *made = regions->made;
    size_t roots[8];
    const size_t count = roots_beside(regions, wall, roots);
    size_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t size = regions->sizes[roots[i]];
        bool is_new = true;
        for (size_t j = 0; j < i && !made[COUNTED_TWICE]; j++) {
            is_new &= made[EQUAL_SIZES] ? regions->sizes[roots[j]] != size : roots[j] != roots[i];
        }
        sum += is_new * (made[NO_MODULO] == EACH_REGION ? size % 10 : size);
    }
    sum = (made[NO_MODULO] == SUM_OF_REGIONS ? sum % 10 : sum) + !made[WALL_NOT_COUNTED];
    return made[NO_MODULO] ? sum : sum % 10;
}

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    const puri_grid *grid = instance;
    const char *cells = canvas_copy(arena, grid).cells;
    const size_t area = grid_area(grid);
    const struct regions regions = {made, grid, must_take(arena, area, sizeof(size_t)),
                                    must_take(arena, area, sizeof(size_t))};
    for (size_t cell = 0; cell < area; cell++) {
        if (cells[cell] == WALL_REGIONS_OPEN) {
            open_cell(&regions, cell);
        }
    }
    for (size_t cell = 0; cell < area; cell++) {
        const size_t count = cells[cell] == WALL_REGIONS_WALL ? count_for(&regions, cell) : 0;
        if (count == 0 && cells[cell] == WALL_REGIONS_WALL && made[ZERO_WALL_OPENS]) {
            open_cell(&regions, cell);
        }
        const bool ends_row = (cell + 1) % grid->columns == 0;
        write_integer(out, (long long)count, ends_row ? '\n' : ' ');
        out->length -= !ends_row && !made[SPACED] && writer_ok(out);
    }
    return true;
}

const struct mistakes wall_regions_mistakes = {MISTAKES, RECTANGLE_TRAITS, .probe_size = 14,
                                               .has_no_amounts = true, .answer = answer};
