/* How programs for maze go wrong. */
#include "problems/maze/maze_rules.h"
#include "problems/tables.h"
#include "tooling/models.h"

enum { PLAIN_SEARCH, MEMOISED_SEARCH, RIGHT_AND_DOWN, DIRECTION_MISSING, ONE_IS_THE_WALL };

static const struct mistake MISTAKES[] = {
    [PLAIN_SEARCH] = {"first-arrival", N_("The first arrival at a room is taken for the cheapest"),
                      N_("A plain BFS finds the shortest route, but a longer one may cross fewer "
                         "black rooms. Rooms must leave the queue in order of cost, or be queued "
                         "again when a cheaper way is found."),
                      DIRECTION_ORDERS},
    [MEMOISED_SEARCH] = {"memoised-depth-first",
                         N_("A depth-first search remembers costs that are not final"),
                         N_("What the search finds for a room depends on which rooms the route has "
                            "used, so it cannot be reused. Use a shortest-path search."),
                         DIRECTION_ORDERS},
    [RIGHT_AND_DOWN] =
        {"right-and-down", N_("Only routes that go right and down are found"),
         N_("The cheapest route may have to go up or left. A table filled in one pass misses it, "
            "and so does a plain BFS that stops when it first reaches the goal."),
         1},
    [DIRECTION_MISSING] = {"direction-missing", N_("One of the four directions is never taken"),
                           N_("Look at the table of steps, and at the loop over it."), 2},
    [ONE_IS_THE_WALL] = {"colours-swapped", N_("White rooms are counted in place of black ones"),
                         N_("Here 1 is a white room, which is free, and 0 is a black one."), 2},
    {0},
};

struct search {
    const uint8_t *made;
    const puri_grid *grid;
    const char *rooms;
    long *costs; /* plus one, so that 0 is not reached */
};

static bool costs_to_enter(const struct search *search, size_t room) {
    return search->rooms[room] == (search->made[ONE_IS_THE_WALL] ? MAZE_WHITE : MAZE_BLACK);
}

static bool step(const struct search *search, size_t room, unsigned place, size_t *next) {
    const uint8_t *made = search->made;
    const enum direction heading =
        nth_direction(variant_of(made[PLAIN_SEARCH]) + variant_of(made[MEMOISED_SEARCH]), place);
    const bool is_missing =
        (heading == NORTH && (made[RIGHT_AND_DOWN] || made[DIRECTION_MISSING] == 1)) ||
        (heading == WEST && (made[RIGHT_AND_DOWN] || made[DIRECTION_MISSING] == 2));
    return !is_missing && step_from(search->grid, room, heading, next);
}

/* NOLINTNEXTLINE(misc-no-recursion): so is the mistake, and a maze has at most 2,500 rooms */
static long cost_to_goal(const struct search *search, size_t room) {
    if (search->costs[room] == 0) {
        long best = search->costs[room] = (long)grid_area(search->grid) + 1;
        for (unsigned place = 0; place < DIRECTION_COUNT; place++) {
            size_t next = 0;
            if (step(search, room, place, &next)) {
                const long cost = cost_to_goal(search, next) + costs_to_enter(search, next);
                best = cost < best ? cost : best;
            }
        }
        search->costs[room] = best;
    }
    return search->costs[room];
}

static void spread_from_start(const struct search *search, struct arena *arena) {
    struct deque queue = must_deque(grid_area(search->grid), arena);
    search->costs[0] = 1;
    for (deque_push_back(&queue, 0); queue.count != 0;) {
        const size_t room = deque_pop_front(&queue);
        for (unsigned place = 0; place < DIRECTION_COUNT; place++) {
            size_t next = 0;
            if (step(search, room, place, &next) && search->costs[next] == 0) {
                search->costs[next] = search->costs[room] + costs_to_enter(search, next);
                const bool waits = costs_to_enter(search, next) || search->made[PLAIN_SEARCH];
                (waits ? deque_push_back : deque_push_front)(&queue, (uint32_t)next);
            }
        }
    }
}

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    const size_t goal = grid_area(instance) - 1;
    const struct search search = {made, instance, canvas_copy(arena, instance).cells,
                                  must_take(arena, goal + 1, sizeof(long))};
    const bool counts_start = made[ONE_IS_THE_WALL] == 2;
    if (made[MEMOISED_SEARCH]) {
        search.costs[goal] = 1;
        return answer_number(out, cost_to_goal(&search, 0) - 1 + counts_start);
    }
    spread_from_start(&search, arena);
    return answer_number(out, search.costs[goal] - 1 + counts_start);
}

const struct mistakes maze_mistakes = {MISTAKES, SQUARE_TRAITS, .probe_size = 16, .answer = answer};
