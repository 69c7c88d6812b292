/* How programs for colorblind go wrong. */
#include "problems/colorblind/colorblind_rules.h"
#include "problems/tables.h"
#include "tooling/models.h"

enum { MARKS_NOT_CLEARED, ONE_WAY, DIAGONALS, COUNTS_SWAPPED, WRONG_PAIR };
enum { GREEN_TO_RED = 1, BY_FIRST_CELL = 2 }; /* flags of ONE_WAY */

static const struct mistake MISTAKES[] = {
    [MARKS_NOT_CLEARED] = {"marks-not-cleared", N_("The second count is always 0"),
                           N_("Clear the visited marks, or restore the picture, before the second "
                              "count, and see that its regions go to their own counter."),
                           1},
    [ONE_WAY] = {"one-way", N_("Red and green are joined in one direction only"),
                 N_("For the colour-blind viewer, a search must pass from R to G and from G to R, "
                    "whichever it starts on."),
                 4},
    [DIAGONALS] = {"diagonals", N_("Cells that meet at a corner are joined"),
                   N_("Only cells that share a side are neighbours."), 1},
    [COUNTS_SWAPPED] = {"counts-swapped", N_("The two counts are printed the wrong way round"),
                        N_("The viewer who sees three colours comes first."), 1},
    [WRONG_PAIR] = {"wrong-pair", N_("The wrong two colours are taken to look alike"),
                    N_("Red and green look alike. Blue stays distinct."), 2},
    {0},
};

static bool looks_alike(const uint8_t *made, char from, char to) {
    if (made[ONE_WAY] &&
        from != (way_has(made[ONE_WAY], GREEN_TO_RED) ? COLORBLIND_GREEN : COLORBLIND_RED)) {
        return false;
    }
    const char distinct = "BRG"[made[WRONG_PAIR]];
    return from != distinct && to != distinct;
}

static long count_regions(const uint8_t *made, const puri_grid *grid, bool is_blind,
                          struct arena *arena) {
    const char *cells = canvas_copy(arena, grid).cells;
    bool *is_seen = must_take(arena, grid_area(grid), sizeof *is_seen);
    struct deque queue = must_deque(grid_area(grid), arena);
    long regions = 0;
    for (uint32_t first = 0; first < grid_area(grid); first++) {
        if (!is_seen[first]) {
            regions++;
            is_seen[first] = true;
            deque_push_back(&queue, first);
        }
        while (queue.count != 0) {
            const size_t cell = deque_pop_front(&queue);
            const char colour = cells[way_has(made[ONE_WAY], BY_FIRST_CELL) ? first : cell];
            for (unsigned side = 0; side < (made[DIAGONALS] ? 8U : 4U); side++) {
                size_t next = 0;
                if (step_around(grid, cell, side, &next) && !is_seen[next] &&
                    (cells[next] == colour ||
                     (is_blind && looks_alike(made, colour, cells[next])))) {
                    is_seen[next] = true;
                    deque_push_back(&queue, (uint32_t)next);
                }
            }
        }
    }
    return regions;
}

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    write_integer(out, count_regions(made, instance, made[COUNTS_SWAPPED], arena), ' ');
    return answer_number(out, made[MARKS_NOT_CLEARED]
                                  ? 0
                                  : count_regions(made, instance, !made[COUNTS_SWAPPED], arena));
}

const struct mistakes colorblind_mistakes = {MISTAKES, SQUARE_TRAITS, .probe_size = 14,
                                             .answer = answer};
