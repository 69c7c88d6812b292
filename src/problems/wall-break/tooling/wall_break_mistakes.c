/* How programs for wall-break go wrong. */
#include "problems/tables.h"
#include "problems/wall-break/wall_break_rules.h"
#include "tooling/models.h"

enum {
    ONE_MARK,
    ONE_BREAK_SHORT,
    ONE_BREAK_MORE,
    ONE_BREAK_ONLY,
    NO_LIMIT,
    ALL_BREAKS_USED,
    RIGHT_AND_DOWN,
    SINGLE_CELL,
    COUNTS_STEPS,
    NO_MINUS_ONE
};

static const struct mistake MISTAKES[] = {
    [ONE_MARK] = {"one-mark-per-cell",
                  N_("A cell is marked as visited however many breaks are left"),
                  N_("Arriving later with more breaks in hand can be better. Mark the cell "
                     "together with the number of breaks used."),
                  2 * DIRECTION_ORDERS},
    [ONE_BREAK_SHORT] = {"one-break-short", N_("Only K - 1 walls are ever broken"),
                         N_("From 0 to K breaks there are K + 1 layers. Look at the table's size, "
                            "and at the comparison with K."),
                         1},
    [ONE_BREAK_MORE] = {"one-break-more", N_("K + 1 walls may be broken"),
                        N_("A wall may be broken only while fewer than K have been."), 1},
    [ONE_BREAK_ONLY] = {"k-ignored", N_("At most one wall is broken, or none, whatever K is"),
                        N_("Up to K walls may be broken. See where K is used."), 2},
    [NO_LIMIT] = {"walls-ignored", N_("Walls never stop the route"),
                  N_("See that a wall is recognised, as the character '1' or the number 1, and "
                     "that each break is counted."),
                  1},
    [ALL_BREAKS_USED] =
        {"all-breaks-used", N_("Only routes that break exactly K walls count"),
         N_("Fewer breaks are fine too. Take the best of all the layers at the goal."), 1},
    [RIGHT_AND_DOWN] = {"right-and-down", N_("Routes only go right and down"),
                        N_("The best route may have to go up or left, so a table filled in one "
                           "pass is not enough."),
                        1},
    [SINGLE_CELL] = {"single-cell", N_("A grid of one cell does not give 1"),
                     N_("The start is then the goal. Test for the goal when a cell leaves the "
                        "queue, not when it enters."),
                     1},
    [COUNTS_STEPS] = {"counts-steps", N_("Steps are counted in place of cells"),
                      N_("A route's length includes both its first and its last cell."), 1},
    [NO_MINUS_ONE] = {"no-minus-one", N_("-1 is not printed where there is no route"),
                      N_("Look at what is printed when the queue runs empty."), 2},
    {0},
};

/* Which of a cell's marks an arrival sets. The later ways of ONE_MARK keep two: for routes that
 * have broken a wall, and for those that have not. */
static size_t mark_for(const uint8_t *made, size_t breaks) {
    if (!made[ONE_MARK]) {
        return breaks;
    }
    return made[ONE_MARK] > DIRECTION_ORDERS && breaks != 0;
}

/* In cells; 0 if there is no route. */
static long shortest(const uint8_t *made, const puri_grid *grid, size_t allowed,
                     struct arena *arena) {
    const char *cells = canvas_copy(arena, grid).cells;
    const size_t area = grid_area(grid);
    bool *is_seen = must_take(arena, allowed + 1, area);
    struct deque queue = must_deque((allowed + 1) * area, arena);
    is_seen[0] = true;
    deque_push_back(&queue, 0);
    for (long length = 1; queue.count != 0; length++) {
        for (size_t left = queue.count; left != 0; left--) {
            const size_t state = deque_pop_front(&queue);
            if (state % area == area - 1 && (!made[ALL_BREAKS_USED] || state / area == allowed)) {
                return length;
            }
            for (unsigned place = 0; place < DIRECTION_COUNT; place++) {
                const enum direction heading = nth_direction(variant_of(made[ONE_MARK]), place);
                size_t next = 0;
                if (!step_from(grid, state % area, heading, &next) ||
                    (made[RIGHT_AND_DOWN] && next < state % area)) {
                    continue;
                }
                const size_t breaks =
                    state / area + (cells[next] == WALL_BREAK_WALL && !made[NO_LIMIT]);
                if (breaks <= allowed && !is_seen[mark_for(made, breaks) * area + next]) {
                    is_seen[mark_for(made, breaks) * area + next] = true;
                    deque_push_back(&queue, (uint32_t)(breaks * area + next));
                }
            }
        }
    }
    return 0;
}

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    const struct wall_break_instance *task = instance;
    if (made[SINGLE_CELL] && grid_area(&task->grid) == 1) {
        return answer_word(out, ANY_WRONG_WORD);
    }
    const size_t allowed = made[ONE_BREAK_ONLY]
                               ? variant_of(made[ONE_BREAK_ONLY])
                               : task->breaks + made[ONE_BREAK_MORE] - made[ONE_BREAK_SHORT];
    const long length = shortest(made, &task->grid, allowed, arena);
    static const char *const NO_ROUTE[] = {"-1", ANY_WRONG_WORD, ""};
    return length == 0 ? answer_word(out, NO_ROUTE[made[NO_MINUS_ONE]])
                       : answer_number(out, length - made[COUNTS_STEPS]);
}

const struct mistakes wall_break_mistakes = {MISTAKES, RECTANGLE_TRAITS, .probe_size = 14,
                                             .no_answer = "-1", .answer = answer};
