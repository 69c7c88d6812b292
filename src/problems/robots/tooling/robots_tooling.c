/* The limits of robots, and the shapes of its inputs.
 *
 * Orders drawn blindly crash at once, and the first crash hides all that follows. So they are
 * carried out as they are written, and crash only when and how a shape wants them to. */
#include "base/sizes.h"
#include "memory/must.h"
#include "problems/robots/robots_motion.h"
#include "problems/robots/robots_rules.h"
#include "problems/tables.h"
#include "puri/robots.h"

/* The crashes that a shape allows, and when. */
enum { INTO_WALL = 1, INTO_ROBOT = 2, OVERSHOOTING = 4, AGAIN = 8, AT_ONCE = 16 };
enum { ANY_CRASH = INTO_WALL | INTO_ROBOT | OVERSHOOTING | AGAIN };

/* Small fields get many orders too: that is where robots meet. */
enum { ORDERS_TO_A_SIDE = 5, FEW_ROBOTS = 4 };

/* The longer side is the size. A few robots meet again and again, and many have long numbers. */
static puri_robots_plan random_field(const struct maker *maker) {
    struct random *random = maker->random;
    const bool is_largest = maker->size == ROBOTS_LONGEST_SIDE;
    const uint32_t side = (uint32_t)maker->size;
    const uint32_t other = is_largest ? side : (uint32_t)random_size(random, 1, side);
    const bool is_wide = random_percent(random, 50);
    const size_t room = smaller((size_t)side * other, (size_t)ROBOTS_CROWD.max);
    const size_t most = random_percent(random, 65) ? smaller(FEW_ROBOTS, room) : room;
    const size_t count = is_largest ? room : random_size(random, 1, most);
    return (puri_robots_plan){is_wide ? side : other, is_wide ? other : side, .robot_count = count};
}

static puri_robots_robot *place_robots(const struct maker *maker, const puri_robots_plan *field) {
    puri_robots_robot *robots = must_take(maker->arena, field->robot_count, sizeof *robots);
    for (size_t placed = 0; placed < field->robot_count;) {
        puri_robots_robot *robot = &robots[placed];
        robot->x = (uint32_t)random_edgy(maker->random, 0, field->width - 1);
        robot->y = (uint32_t)random_edgy(maker->random, 0, field->height - 1);
        robot->heading = random_letter(maker->random, ROBOTS_HEADINGS);
        placed += robot_standing_on(robots, placed, robot->x, robot->y) == placed;
    }
    return robots;
}

/* A walk that crashes as `crashes` allows, or else a harmless walk or a turn. */
static puri_robots_order random_order(struct random *random, struct blockage ahead, int crashes) {
    const int crash = ahead.crash.ending == PURI_ROBOTS_HIT_WALL ? INTO_WALL : INTO_ROBOT;
    puri_robots_order order = {ahead.crash.mover, ROBOTS_FORWARD, ahead.distance};
    if (crashes & crash && random_percent(random, 50)) {
        const long long most = crashes & OVERSHOOTING ? ROBOTS_REPEATS.max : ahead.distance;
        order.count = (uint32_t)random_edgy(random, ahead.distance, most);
    } else if (ahead.distance > 1 && random_percent(random, 75)) {
        order.count = (uint32_t)random_edgy(random, 1, ahead.distance - 1);
    } else {
        const long long most = random_percent(random, 25) ? ROBOTS_REPEATS.max : QUARTERS_IN_A_TURN;
        order.action = random_letter(random, "LR");
        order.count = (uint32_t)random_edgy(random, 1, most);
    }
    return order;
}

/* Whether it has a crash. The robot of the last order often gets the next too, since some mistakes
 * need several. */
static bool write_story(const struct maker *maker, puri_robots_plan *plan) {
    struct random *random = maker->random;
    puri_robots_plan now = *plan = random_field(maker);
    puri_robots_robot *robots = place_robots(maker, plan);
    now.robots = robots;
    plan->robots = must_copy(maker->arena, robots, plan->robot_count, sizeof *robots);
    const size_t most = smaller(ORDERS_TO_A_SIDE * maker->size, (size_t)ROBOTS_ORDERS.max);
    const size_t count =
        maker->size == ROBOTS_LONGEST_SIDE ? most : random_size(random, most / 2, most);
    puri_robots_order *orders = must_take(maker->arena, count, sizeof *orders);
    bool has_crashed = false;
    const size_t crashes_from =
        maker->variant & AT_ONCE ? 0 : random_size(random, count / 2, count * 9 / 10);
    uint32_t mover = 0;
    for (size_t i = 0; i < count; i++) {
        mover = random_percent(random, 50)
                    ? mover
                    : (uint32_t)random_edgy(random, 0, (long long)now.robot_count - 1);
        const struct blockage ahead = obstacle_ahead(&now, mover);
        const bool may_crash = i >= crashes_from && (!has_crashed || maker->variant & AGAIN);
        orders[i] = random_order(random, ahead, may_crash ? maker->variant : 0);
        if (orders[i].action != ROBOTS_FORWARD || orders[i].count < ahead.distance) {
            robots[mover] = robot_after(robots[mover], orders[i].action, orders[i].count);
        } else {
            has_crashed = true;
        }
    }
    plan->orders = orders;
    plan->order_count = count;
    return has_crashed;
}

static void make_story(const struct maker *maker, void *instance) {
    while (!write_story(maker, instance) && maker->variant != 0) {
    }
}

static const struct shape SHAPES[] = {
    {"minimum", N_("one cell, one robot and one order"), .described = "minimum", .largest = 1},
    {"maximum", N_("the largest field, the most robots and orders, and a late crash"), make_story,
     INTO_ROBOT, .smallest = ROBOTS_LONGEST_SIDE},
    {"random", N_("orders drawn blindly, which soon crash"), make_story,
     .variant = ANY_CRASH | AT_ONCE},
    {"safe", N_("no crash, but walks over cells that robots have left"), .make = make_story},
    {"edge", N_("a late walk whose last step leaves the field"), make_story, INTO_WALL,
     .smallest = 2},
    {"bump", N_("a late walk whose last step hits a robot"), make_story, INTO_ROBOT, .smallest = 2},
    {"ambush", N_("a late crash into a robot that has moved"), make_story, INTO_ROBOT,
     .smallest = 2, .trap = {"new-cell-lost", 1}},
    {"overshoot", N_("a robot in the middle of a walk, with more behind it or the wall"),
     make_story, INTO_ROBOT | OVERSHOOTING, .smallest = 2},
    {"takeover", N_("a crash into a robot that stands where another one stood"), make_story,
     INTO_ROBOT, .smallest = 3, .largest = 7, .trap = {"first-cell-cleared", 1}},
    {"pile-up", N_("several crashes, of which only the first counts"), make_story,
     .variant = ANY_CRASH},
    {0},
};

static void print_input(const void *instance, struct writer *out) {
    const puri_robots_plan *plan = instance;
    write_format(out, "%u %u\n%zu %zu\n", plan->width, plan->height, plan->robot_count,
                 plan->order_count);
    for (size_t i = 0; i < plan->robot_count; i++) {
        const puri_robots_robot robot = plan->robots[i];
        write_format(out, "%u %u %c\n", robot.x + 1, robot.y + 1, robot.heading);
    }
    for (size_t i = 0; i < plan->order_count; i++) {
        const puri_robots_order order = plan->orders[i];
        write_format(out, "%u %c %u\n", order.robot + 1, order.action, order.count);
    }
}

/* Many seeds on small fields: some mistakes show only on a rare order of moves. */
static const struct suite_size SUITE[] = {
    {1, 1}, {2, 2},  {3, 5},  {4, 6},  {5, 5},
    {7, 4}, {12, 3}, {30, 1}, {99, 1}, {ROBOTS_LONGEST_SIDE, 2},
    {0}};

struct problem robots_problem = {
    .core = &robots_core,
    .title = N_("Robot simulation"),
    .technique = N_("simulation"),
    .source = "BOJ 2174",
    .limits = {.seconds = 2, .megabytes = 128},
    .bounds = {&ROBOTS_WIDTH, &ROBOTS_HEIGHT, &ROBOTS_CROWD, &ROBOTS_ORDERS, &ROBOTS_REPEATS},
    .enough_exponent = 2,
    .size = &ROBOTS_WIDTH,
    .shapes = SHAPES,
    .suite = SUITE,
    .mistakes = &robots_mistakes,
    .picture = &robots_picture,
    .print = print_input,
};
