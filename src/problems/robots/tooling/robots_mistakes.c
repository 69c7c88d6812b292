/* How programs for robots go wrong. */
#include "problems/robots/robots_rules.h"
#include "problems/tables.h"
#include "puri/robots.h"
#include "tooling/models.h"

enum {
    SIDES_SWAPPED,
    DIRECTIONS_MIXED,
    TURNS_SWAPPED,
    TURNS_ONCE,
    LAST_CELL_ONLY,
    WALL_FIRST,
    LATER_CRASH,
    OLD_CELL_KEPT,
    NEW_CELL_LOST,
    FIRST_CELL_CLEARED,
    WRONG_ROBOT,
    NO_OK
};
enum { STRIDE = ROBOTS_LONGEST_SIDE };

static const struct mistake MISTAKES[] = {
    [SIDES_SWAPPED] = {"sides-swapped", N_("The width and the height are swapped"),
                       N_("A is the width, which bounds x, and B the height, which bounds y."), 1},
    [DIRECTIONS_MIXED] = {"directions-mixed", N_("The headings do not match the axes"),
                          N_("(1, 1) is the bottom left cell. N raises y, and E raises x."),
                          DIRECTION_ORDERS - 1},
    [TURNS_SWAPPED] = {"turns-swapped", N_("L and R turn the wrong way"),
                       N_("R goes N, E, S, W. If you flipped the map, the turns flip with it."), 1},
    [TURNS_ONCE] = {"turns-once", N_("A turn is made once, whatever its count"),
                    N_("The count applies to L and R as it does to F."), 1},
    [LAST_CELL_ONLY] = {"last-cell-only", N_("Only the last cell of a walk is checked"),
                        N_("A robot on the way is hit too. Move one cell at a time."), 1},
    [WALL_FIRST] =
        {"wall-first", N_("The wall is reported before a robot that stands in the way"),
         N_("Only the earliest crash counts. Move one cell at a time, and stop at the first."), 1},
    [LATER_CRASH] = {"later-crash", N_("The robots go on after a crash"),
                     N_("Only the first crash is printed. A break leaves just the innermost loop."),
                     2},
    [OLD_CELL_KEPT] = {"old-cell-kept", N_("A cell that a robot has left still counts as taken"),
                       N_("Clear a robot's old cell whenever it moves."), 3},
    [NEW_CELL_LOST] = {"new-cell-lost", N_("A robot that has moved is not found in its new cell"),
                       N_("Record the new cell on the map as well as in the robot."), 1},
    [FIRST_CELL_CLEARED] = {"first-cell-cleared",
                            N_("A robot's starting cell is cleared again on its later walks"),
                            N_("Another robot may stand there by then. Clear only the cell that "
                               "this walk starts from."),
                            1},
    [WRONG_ROBOT] = {"wrong-numbers", N_("The crash is right, but the robots' numbers are not"),
                     N_("Robots are numbered from 1, and the one that moves is named first."), 4},
    [NO_OK] = {"no-ok", N_("OK is not printed when nothing crashes"),
               N_("After the last order, print OK in capitals."), 2},
    {0},
};
/* Ways of OLD_CELL_KEPT: which cells stay marked. */
enum { EVERY_CELL = 1, EVERY_STOP, FIRST_CELL };
/* Ways of WRONG_ROBOT. */
enum { NAMES_SWAPPED = 1, BOTH_FROM_ZERO, MOVER_FROM_ZERO, STRUCK_FROM_ZERO };

struct field {
    const uint8_t *made;
    const puri_robots_plan *plan;
    puri_robots_robot *robots; /* each heading is an enum direction */
    uint8_t *occupants;        /* a robot's number, or 0 */
};

static uint8_t *occupant(const struct field *field, puri_robots_robot robot) {
    return &field->occupants[robot.y * STRIDE + robot.x];
}

static bool is_on_field(const struct field *field, puri_robots_robot robot) {
    const bool is_swapped = field->made[SIDES_SWAPPED];
    return (is_swapped ? robot.y : robot.x) < field->plan->width &&
           (is_swapped ? robot.x : robot.y) < field->plan->height;
}

static puri_robots_robot ahead(const struct field *field, puri_robots_robot robot, uint32_t steps) {
    const enum direction heading =
        nth_direction(field->made[DIRECTIONS_MIXED], (unsigned)robot.heading);
    robot.x += steps * (uint32_t)((heading == EAST) - (heading == WEST));
    robot.y += steps * (uint32_t)((heading == NORTH) - (heading == SOUTH));
    return robot;
}

enum { NO_CRASH = -1, THE_WALL = 0 };

/* Returns one of those, or the number of the robot that is struck. */
static int walk(const struct field *field, puri_robots_order order) {
    const uint8_t *made = field->made;
    puri_robots_robot *robot = &field->robots[order.robot];
    const uint8_t number = (uint8_t)(order.robot + 1);
    uint8_t *first_cell = occupant(field, field->plan->robots[order.robot]);
    if (made[WALL_FIRST] && !is_on_field(field, ahead(field, *robot, order.count))) {
        return THE_WALL;
    }
    if (!made[OLD_CELL_KEPT] ||
        (made[OLD_CELL_KEPT] == FIRST_CELL && occupant(field, *robot) != first_cell)) {
        *occupant(field, *robot) = 0;
    }
    int struck = NO_CRASH;
    const uint32_t stride = made[LAST_CELL_ONLY] ? order.count : 1;
    for (uint32_t steps = 0; steps < order.count && struck == NO_CRASH; steps += stride) {
        const puri_robots_robot next = ahead(field, *robot, stride);
        if (!is_on_field(field, next) || *occupant(field, next) != 0) {
            struck = is_on_field(field, next) ? *occupant(field, next) : THE_WALL;
        } else {
            *robot = next;
            *occupant(field, next) = made[OLD_CELL_KEPT] == EVERY_CELL ? number : 0;
        }
    }
    *first_cell = made[FIRST_CELL_CLEARED] ? 0 : *first_cell;
    *occupant(field, *robot) = made[NEW_CELL_LOST] ? 0 : number;
    return struck;
}

static void write_crash(unsigned way, int mover, int struck, struct writer *out) {
    const bool is_swapped = way == NAMES_SWAPPED && struck != THE_WALL;
    write_format(out, "Robot %d crashes into ",
                 (is_swapped ? struck : mover) - (way == BOTH_FROM_ZERO || way == MOVER_FROM_ZERO));
    if (struck == THE_WALL) {
        answer_word(out, "the wall");
    } else {
        write_format(out, "robot %d\n",
                     (is_swapped ? mover : struck) -
                         (way == BOTH_FROM_ZERO || way == STRUCK_FROM_ZERO));
    }
}

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    const puri_robots_plan *plan = instance;
    const struct field field = {
        made, plan, must_copy(arena, plan->robots, plan->robot_count, sizeof *plan->robots),
        must_take(arena, STRIDE, STRIDE)};
    for (size_t i = 0; i < plan->robot_count; i++) {
        field.robots[i].heading =
            (char)(strchr(ROBOTS_HEADINGS, plan->robots[i].heading) - ROBOTS_HEADINGS);
        *occupant(&field, plan->robots[i]) = (uint8_t)(i + 1);
    }
    for (size_t i = 0; i < plan->order_count && (out->length == 0 || made[LATER_CRASH]); i++) {
        const puri_robots_order order = plan->orders[i];
        if (order.action != ROBOTS_FORWARD) {
            char *heading = &field.robots[order.robot].heading;
            const unsigned quarters = (order.action == ROBOTS_RIGHT) != made[TURNS_SWAPPED] ? 1 : 3;
            *heading = (char)turned_right((enum direction) * heading,
                                          quarters * (made[TURNS_ONCE] ? 1 : order.count));
            continue;
        }
        const int struck = walk(&field, order);
        if (struck != NO_CRASH) {
            /* Way 1 prints the last crash, and way 2 every one. */
            out->length = made[LATER_CRASH] == 2 ? out->length : 0;
            write_crash(made[WRONG_ROBOT], (int)order.robot + 1, struck, out);
        }
    }
    static const char *const ALL_IS_WELL[] = {"OK", "", ANY_WRONG_WORD};
    return out->length != 0 || answer_word(out, ALL_IS_WELL[made[NO_OK]]);
}

static bool is_oblong(const void *instance) {
    const puri_robots_plan *plan = instance;
    return plan->width != plan->height;
}

static bool has_company(const void *instance) {
    return ((const puri_robots_plan *)instance)->robot_count > 1;
}

static const struct trait TRAITS[] = {
    {N_("the field is not square"), is_oblong}, {N_("there are several robots"), has_company}, {0}};

const struct mistakes robots_mistakes = {MISTAKES, TRAITS, .probe_size = 10, .has_no_amounts = true,
                                         .answer = answer};
