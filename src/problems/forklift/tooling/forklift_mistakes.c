/* How programs for forklift go wrong. */
#include "problems/forklift/forklift_rules.h"
#include "problems/tables.h"
#include "puri/forklift.h"
#include "tooling/models.h"

enum { TAKES_UNCOVERED, ANY_HOLE, HOLLOW_STAYS_CLOSED, ONE_BRANCH, CORNER_CONTACT, BORDER_ONLY };
enum { ALL_OF_THEM = 1, IN_READING_ORDER };                   /* ways of TAKES_UNCOVERED */
enum { DECIDED_ONCE = 1, CRANE_NEVER_OPENS, OPENS_ONE_CELL }; /* ways of HOLLOW_STAYS_CLOSED */
enum { OUTSIDE = ' ', HOLLOW = '.', NO_TYPE = '-' };

static const struct mistake MISTAKES[] = {
    [TAKES_UNCOVERED] = {"takes-what-it-uncovers",
                         N_("One request reaches what it has just uncovered"),
                         N_("What can be reached is fixed when the request arrives. Collect those "
                            "containers first, and then remove them together."),
                         2},
    [ANY_HOLE] =
        {"any-hole-is-outside", N_("Any empty cell counts as the outside"),
         N_("A hole that the crane makes is not outside until empty cells join it to the border."),
         1},
    [HOLLOW_STAYS_CLOSED] = {"hollow-stays-closed",
                             N_("A hollow that is joined to the outside later does not all open"),
                             N_("Once a hollow touches the outside, all of it is outside. Search "
                                "from the border again for each request."),
                             OPENS_ONE_CELL},
    [ONE_BRANCH] = {"one-branch", N_("Only one branch of a hollow is followed"),
                    N_("The search ends at the first empty neighbour. Look for a return or a break "
                       "in the loop over the directions."),
                    DIRECTION_ORDERS},
    [CORNER_CONTACT] = {"diagonals", N_("Cells that meet at a corner are joined"),
                        N_("Only cells that share a side are neighbours."), 2},
    [BORDER_ONLY] = {"border-only", N_("The forklift reaches only the outermost cells"),
                     N_("A cell that has been emptied lets it in further, if that cell is joined "
                        "to the outside."),
                     1},
    {0},
};

struct yard {
    const uint8_t *made;
    const puri_grid *grid;
    char *cells; /* a container's type, OUTSIDE or HOLLOW */
    char *before;
    struct deque opened; /* cells that have just become OUTSIDE */
};

static bool touches_outside(const struct yard *yard, const char *cells, size_t cell,
                            bool by_corner) {
    for (unsigned side = 0; side < (by_corner ? 8U : 4U); side++) {
        size_t next = 0;
        if (!step_around(yard->grid, cell, side, &next) ||
            (cells[next] == OUTSIDE && !yard->made[BORDER_ONLY])) {
            return true;
        }
    }
    return false;
}

static void open_cell(struct yard *yard, size_t cell) {
    yard->cells[cell] = OUTSIDE;
    deque_push_back(&yard->opened, (uint32_t)cell);
}

/* Lets the outside into hollows, and into containers of the type `taken`. */
static void spread(struct yard *yard, char taken) {
    const uint8_t *made = yard->made;
    while (yard->opened.count != 0) {
        const size_t cell = deque_pop_front(&yard->opened);
        for (unsigned side = 0; side < (made[CORNER_CONTACT] ? 8U : 4U); side++) {
            size_t next = 0;
            const unsigned turned = made[ONE_BRANCH] && side < 4
                                        ? nth_direction(variant_of(made[ONE_BRANCH]), side)
                                        : side;
            if (!step_around(yard->grid, cell, turned, &next) ||
                (yard->cells[next] != HOLLOW && yard->cells[next] != taken)) {
                continue;
            }
            if (!made[HOLLOW_STAYS_CLOSED] || yard->cells[next] == taken) {
                yard->cells[next] = OUTSIDE;
                deque_push_front(&yard->opened, (uint32_t)next);
            } else if (made[HOLLOW_STAYS_CLOSED] == OPENS_ONE_CELL) {
                yard->cells[next] = OUTSIDE;
            }
            if (made[ONE_BRANCH]) {
                break;
            }
        }
    }
}

static void serve(struct yard *yard, puri_forklift_request request) {
    const uint8_t *made = yard->made;
    const size_t area = grid_area(yard->grid);
    const bool is_at_once = made[TAKES_UNCOVERED] == IN_READING_ORDER;
    const bool may_open = !request.is_crane || made[HOLLOW_STAYS_CLOSED] != CRANE_NEVER_OPENS;
    const char *seen = is_at_once ? yard->cells : memcpy(yard->before, yard->cells, area);
    for (size_t cell = 0; cell < area; cell++) {
        if (seen[cell] != request.type) {
            continue;
        }
        const bool by_corner = request.is_crane ? made[CORNER_CONTACT] : made[CORNER_CONTACT] == 1;
        if (may_open && touches_outside(yard, seen, cell, by_corner)) {
            open_cell(yard, cell);
        } else if (request.is_crane) {
            yard->cells[cell] = made[ANY_HOLE] ? OUTSIDE : HOLLOW;
        }
        if (is_at_once) {
            spread(yard, NO_TYPE);
        }
    }
    spread(yard, (char)(made[TAKES_UNCOVERED] == ALL_OF_THEM ? request.type : NO_TYPE));
}

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    const puri_forklift *task = instance;
    const puri_grid *grid = &task->storage;
    struct yard yard = {made, grid, canvas_copy(arena, grid).cells, canvas_copy(arena, grid).cells,
                        must_deque(grid_area(grid), arena)};
    for (size_t i = 0; i < task->request_count; i++) {
        serve(&yard, task->requests[i]);
    }
    long left = 0;
    for (const char *cell = yard.cells; *cell != '\0'; cell++) {
        left += forklift_is_type(*cell);
    }
    return answer_number(out, left);
}

const struct mistakes forklift_mistakes = {MISTAKES, RECTANGLE_TRAITS, .probe_size = 12,
                                           .answer = answer};
