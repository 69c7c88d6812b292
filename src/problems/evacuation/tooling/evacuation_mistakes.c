/* How programs for an evacuation go wrong, in any spelling. */
#include "problems/evacuation/evacuation_text.h"
#include "problems/evacuation/tooling/evacuation_tooling.h"

enum {
    TIE_SURVIVED,
    FIRE_TOO_EARLY,
    NEVER_BURNS,
    NO_FIRE,
    ONE_FIRE,
    START_ON_BORDER,
    LAST_STEP_MISSED,
    SIDE_MISSED,
    FIRE_PASSES_WALLS
};
/* Flags of the three mistakes by which cells are found too late. */
enum { TESTS_START = 1, START_STOPS_FIRE = 2 };
/* Flags of ONE_FIRE. The rest of a variant says what becomes of the other fires. */
enum { KEEPS_FIRST = 1, DEFAULTS_TO_CORNER = 2, FLAG_SETS = 4 };
enum { OTHERS_ARE_WALLS, OTHERS_STOP_PERSON, OTHERS_ARE_OPEN, FATES };

const struct mistake EVACUATION_MISTAKES[] = {
    [TIE_SURVIVED] = {"tie-survived", N_("The person survives a tie with the fire"),
                      N_("A cell can be entered only strictly before it burns. Spread the fire "
                         "first at each step, or compare the times with <."),
                      1},
    [FIRE_TOO_EARLY] = {"fire-too-early", N_("The fire is one step ahead of its time"),
                        N_("The person may leave a cell in the very step in which it catches fire. "
                           "See that both clocks start from the same number."),
                        2},
    [NEVER_BURNS] = {"never-burns", N_("A cell that never burns is taken to burn from the start"),
                     N_("Its time keeps the table's first value, 0 or -1, and so the person is "
                        "always too late. Such a cell is safe for good."),
                     3},
    [NO_FIRE] = {"no-fire", N_("There is no escape from a map without a fire"),
                 N_("A map may have no fire. The search must go on while the person can move, even "
                    "if the fire's queue is empty."),
                 2},
    [ONE_FIRE] = {"one-fire", N_("Only one of the fires spreads"),
                  N_("There may be many fires, or none. Put them all in the queue before the "
                     "search starts."),
                  FLAG_SETS *FATES},
    [START_ON_BORDER] = {"start-on-border", N_("A start on the border is not seen as an exit"),
                         N_("From there the answer is 1. Test for the border when a cell leaves "
                            "the queue, not when it enters."),
                         2},
    [LAST_STEP_MISSED] =
        {"one-step-short", N_("Every escape is one step too short"),
         N_("Stepping off the map takes a step too, so a start on the border gives 1."), 1},
    [SIDE_MISSED] = {"side-missed", N_("One side of the map is never used as an exit"),
                     N_("Look at the test for the border: it needs the first and the last row, and "
                        "the first and the last column."),
                     DIRECTION_COUNT},
    [FIRE_PASSES_WALLS] = {"fire-passes-walls", N_("The fire spreads through walls"),
                           N_("Walls stop the fire as they stop the person."), 1},
    {0},
};

struct race {
    const uint8_t *made;
    const puri_grid *map;
    const struct evacuation_format *format;
    char *cells;
    uint32_t *burns; /* times from 1, so that 0 is never */
    struct deque queue;
    unsigned lateness; /* the flags of a mistake by which cells are found too late */
    bool has_fire;
};

static void light(struct race *race, size_t cell, uint32_t time) {
    race->burns[cell] = time;
    deque_push_back(&race->queue, (uint32_t)cell);
}

static void light_fires(struct race *race) {
    const uint8_t way = race->made[ONE_FIRE];
    const char fire = race->format->fire;
    const char *kept = (way_has(way, KEEPS_FIRST) ? strchr : strrchr)(race->cells, fire);
    race->has_fire = kept != NULL;
    if (!kept && way_has(way, DEFAULTS_TO_CORNER)) {
        light(race, 0, 1);
    }
    for (char *cell = race->cells; (cell = strchr(cell, fire)) != NULL; cell++) {
        if (!way || cell == kept) {
            light(race, (size_t)(cell - race->cells), 1);
        } else if (variant_of(way) / FLAG_SETS != OTHERS_STOP_PERSON) {
            *cell =
                variant_of(way) / FLAG_SETS == OTHERS_ARE_WALLS ? EVACUATION_WALL : EVACUATION_OPEN;
        }
    }
}

static void spread_fire(struct race *race) {
    while (race->queue.count != 0) {
        const size_t cell = deque_pop_front(&race->queue);
        for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
            size_t next = 0;
            if (step_from(race->map, cell, heading, &next) && race->burns[next] == 0 &&
                (race->cells[next] != EVACUATION_WALL || race->made[FIRE_PASSES_WALLS]) &&
                (race->cells[next] != race->format->person ||
                 !(race->lateness & START_STOPS_FIRE))) {
                light(race, next, race->burns[cell] + 1);
            }
        }
    }
}

static bool is_in_time(const struct race *race, size_t cell, uint32_t time) {
    const uint8_t *made = race->made;
    if (race->burns[cell] == 0) {
        return !made[NEVER_BURNS] && (race->has_fire || !made[NO_FIRE]);
    }
    return time + (made[FIRE_TOO_EARLY] != 0) < race->burns[cell] + made[TIE_SURVIVED];
}

/* In way 2 of START_ON_BORDER the start is not marked, and can be stepped on again. */
static uint32_t escape_time(struct race *race, struct arena *arena) {
    const uint8_t *made = race->made;
    uint32_t *times = must_take(arena, grid_area(race->map), sizeof *times);
    const size_t start = (size_t)(strchr(race->cells, race->format->person) - race->cells);
    if (!(race->lateness & TESTS_START) || is_in_time(race, start, 1)) {
        deque_push_back(&race->queue, (uint32_t)start);
    }
    times[start] = 1;
    race->cells[start] = made[START_ON_BORDER] == 2 ? EVACUATION_OPEN : EVACUATION_WALL;
    while (race->queue.count != 0) {
        const size_t cell = deque_pop_front(&race->queue);
        for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
            size_t next = 0;
            if (!step_from(race->map, cell, heading, &next)) {
                if (made[SIDE_MISSED] != heading + 1 &&
                    (times[cell] != 1 || !made[START_ON_BORDER])) {
                    return times[cell] - made[LAST_STEP_MISSED];
                }
            } else if (race->cells[next] == EVACUATION_OPEN &&
                       is_in_time(race, next, times[cell] + 1)) {
                race->cells[next] = EVACUATION_WALL;
                times[next] = times[cell] + 1;
                deque_push_back(&race->queue, (uint32_t)next);
            }
        }
    }
    return PURI_NEVER;
}

void evacuation_answer(const uint8_t *made, const puri_grid *map,
                       const struct evacuation_format *format, struct arena *arena,
                       struct writer *out) {
    struct race race = {made,
                        map,
                        format,
                        canvas_copy(arena, map).cells,
                        must_take(arena, grid_area(map), sizeof(uint32_t)),
                        must_deque(grid_area(map), arena),
                        .lateness = variant_of(made[FIRE_TOO_EARLY]) |
                                    variant_of(made[NEVER_BURNS]) | variant_of(made[NO_FIRE])};
    light_fires(&race);
    spread_fire(&race);
    write_escape_time(out, escape_time(&race, arena));
}
