/* The limits of robots, and the shapes of its inputs. */
#include "base/sizes.h"
#include "memory/must.h"
#include "problems/robots/robots_motion.h"
#include "problems/robots/robots_rules.h"
#include "problems/robots/tooling/robots_rehearsal.h"
#include "problems/tables.h"
#include "puri/robots.h"

enum finale { NO_CRASH, EDGE, BUMP, AMBUSH, OVERSHOOT, PILE_UP, FINALE_COUNT };

/* Small fields get many orders too: that is where robots meet. */
enum { ORDERS_TO_A_SIDE = 10 };

static void place_robots(const struct maker *maker, size_t count, puri_robots_plan *plan) {
    puri_robots_robot *robots = must_take(maker->arena, count, sizeof *robots);
    for (size_t placed = 0; placed < count;) {
        puri_robots_robot *robot = &robots[placed];
        robot->x = (uint32_t)random_edgy(maker->random, 0, plan->width - 1);
        robot->y = (uint32_t)random_edgy(maker->random, 0, plan->height - 1);
        robot->heading = random_letter(maker->random, ROBOTS_HEADINGS);
        placed += robot_standing_on(robots, placed, robot->x, robot->y) == placed;
    }
    random_shuffle(maker->random, robots, count, sizeof *robots);
    plan->robots = robots;
    plan->robot_count = count;
}

static size_t area_of(const puri_robots_plan *plan) {
    return (size_t)plan->width * plan->height;
}

/* The longer side is the maker's size, either way round. */
static void choose_field(const struct maker *maker, size_t shortest, size_t longest,
                         puri_robots_plan *plan) {
    size_t other = random_size(maker->random, smaller(shortest, maker->size), longest);
    bool is_wide = random_percent(maker->random, 50);
    plan->width = (uint32_t)(is_wide ? maker->size : other);
    plan->height = (uint32_t)(is_wide ? other : maker->size);
}

/* Two robots or more where they fit. Few of them meet again and again; many have long numbers. */
static void place_some_robots(const struct maker *maker, puri_robots_plan *plan) {
    size_t most = random_percent(maker->random, 50) ? 4 : (size_t)ROBOTS_CROWD.max;
    size_t count = random_size(maker->random, 2, larger(2, smaller(most, area_of(plan) / 2)));
    place_robots(maker, smaller(count, area_of(plan)), plan);
}

static size_t most_orders(const struct maker *maker) {
    return smaller(ORDERS_TO_A_SIDE * maker->size, (size_t)ROBOTS_ORDERS.max);
}

static void add_finale(struct rehearsal *rehearsal, enum finale finale) {
    static const enum target TARGETS[] = {TARGET_WALL, TARGET_ROBOT, TARGET_WALKER};
    if (finale == EDGE) {
        rehearse_crash(rehearsal, TARGET_WALL, false);
    } else if (finale == BUMP) {
        rehearse_crash(rehearsal, TARGET_ROBOT, false);
    } else if (finale == AMBUSH || finale == OVERSHOOT) {
        rehearse_crash(rehearsal, TARGET_WALKER, finale == OVERSHOOT);
    }
    while (finale == PILE_UP && rehearsal->plan->order_count < rehearsal->order_limit) {
        enum target target = TARGETS[random_below(rehearsal->random, COUNT_OF(TARGETS))];
        rehearse_crash(rehearsal, target, random_percent(rehearsal->random, 50));
    }
}

/* Harmless orders, then the finale, and at times more harmless ones, which change nothing. */
static void write_story(const struct maker *maker, enum finale finale, unsigned spin_percent,
                        puri_robots_plan *plan) {
    const size_t most = most_orders(maker);
    const size_t reserved = (finale == PILE_UP ? 2 : 1) * (size_t)ORDERS_IN_A_CRASH;
    struct rehearsal rehearsal = rehearsal_open(maker, plan);
    rehearsal.spin_percent = spin_percent;
    rehearsal.order_limit = random_size(maker->random, most / 2, most);
    rehearsal.order_limit -= smaller(reserved, rehearsal.order_limit);
    rehearse_wandering(&rehearsal);
    rehearsal.order_limit += reserved;
    add_finale(&rehearsal, finale);
    if (finale == NO_CRASH || random_percent(maker->random, 30)) {
        rehearse_wandering(&rehearsal);
    }
}

static enum finale random_finale(const struct maker *maker) {
    return (enum finale)random_below(maker->random, FINALE_COUNT);
}

static void make_story(const struct maker *maker, void *instance) {
    choose_field(maker, 2, maker->size, instance);
    place_some_robots(maker, instance);
    write_story(maker, (enum finale)maker->variant, 20, instance);
}

static void make_takeover(const struct maker *maker, void *instance) {
    choose_field(maker, 2, maker->size, instance);
    place_robots(maker, random_size(maker->random, 2, smaller(maker->size, 3)), instance);
    struct rehearsal rehearsal = rehearsal_open(maker, instance);
    rehearsal.order_limit = random_size(maker->random, 0, maker->size / 2);
    rehearse_wandering(&rehearsal);
    rehearsal.order_limit += ORDERS_IN_A_TAKEOVER;
    rehearse_takeover(&rehearsal);
}

static void make_spinning(const struct maker *maker, void *instance) {
    choose_field(maker, 2, maker->size, instance);
    place_robots(maker, 1, instance);
    write_story(maker, random_percent(maker->random, 50) ? NO_CRASH : EDGE, 100, instance);
}

static void make_corridor(const struct maker *maker, void *instance) {
    choose_field(maker, 1, 1, instance);
    place_some_robots(maker, instance);
    write_story(maker, random_finale(maker), 20, instance);
}

static void make_crowded(const struct maker *maker, void *instance) {
    const size_t most = (size_t)ROBOTS_CROWD.max;
    choose_field(maker, 2, smaller(maker->size, larger(2, most / maker->size)), instance);
    size_t free_cells = random_below(maker->random, smaller(area_of(instance), 4));
    place_robots(maker, smaller(area_of(instance) - free_cells, most), instance);
    write_story(maker, random_finale(maker), 20, instance);
}

static void make_random(const struct maker *maker, void *instance) {
    puri_robots_plan *plan = instance;
    choose_field(maker, 1, maker->size, plan);
    place_some_robots(maker, plan);
    struct rehearsal rehearsal = rehearsal_open(maker, plan);
    rehearsal.order_limit = random_size(maker->random, 1, most_orders(maker));
    while (plan->order_count < rehearsal.order_limit) {
        uint32_t robot = (uint32_t)random_below(maker->random, plan->robot_count);
        char action = random_letter(maker->random, ROBOTS_ACTIONS);
        size_t most =
            action == ROBOTS_FORWARD ? divided_up(maker->size, 2) : (size_t)ROBOTS_REPEATS.max;
        rehearse_order(&rehearsal, robot, action, (uint32_t)random_size(maker->random, 1, most));
    }
}

/* Exchanges two robots' numbers, so that the one that is hit has the highest. */
static void number_victim_last(const struct maker *maker, const struct rehearsal *rehearsal) {
    puri_robots_plan *plan = rehearsal->plan;
    puri_robots_outcome outcome;
    must_succeed(puri_robots_solve(plan, &outcome, NULL));
    const uint32_t last = (uint32_t)plan->robot_count - 1;
    puri_robots_robot *robots =
        must_copy(maker->arena, plan->robots, plan->robot_count, sizeof *robots);
    robots[last] = plan->robots[outcome.struck];
    robots[outcome.struck] = plan->robots[last];
    plan->robots = robots;
    for (size_t i = 0; i < plan->order_count; i++) {
        uint32_t *robot = &rehearsal->orders[i].robot;
        if (*robot == last || *robot == outcome.struck) {
            *robot = last + outcome.struck - *robot;
        }
    }
}

static void make_maximum(const struct maker *maker, void *instance) {
    choose_field(maker, maker->size, maker->size, instance);
    place_robots(maker, (size_t)ROBOTS_CROWD.max, instance);
    struct rehearsal rehearsal = rehearsal_open(maker, instance);
    rehearsal.spin_percent = 50;
    rehearsal.order_limit = (size_t)ROBOTS_ORDERS.max - ORDERS_IN_A_CRASH;
    rehearse_wandering(&rehearsal);
    rehearsal.order_limit += ORDERS_IN_A_CRASH;
    add_finale(&rehearsal, AMBUSH);
    rehearse_wandering(&rehearsal);
    number_victim_last(maker, &rehearsal);
}

/* The last robot takes one step more than the field allows. */
static void make_parade(const struct maker *maker, void *instance) {
    puri_robots_plan *plan = instance;
    const uint32_t last = (uint32_t)maker->size - 1;
    const char heading = random_letter(maker->random, ROBOTS_HEADINGS);
    const uint32_t edge = heading == 'N' || heading == 'E' ? 0 : last;
    const bool is_upright = heading == 'N' || heading == 'S';
    puri_robots_robot *robots = must_take(maker->arena, maker->size, sizeof *robots);
    for (uint32_t i = 0; i <= last; i++) {
        robots[i] = (puri_robots_robot){is_upright ? i : edge, is_upright ? edge : i, heading};
    }
    *plan = (puri_robots_plan){last + 1, last + 1, maker->size, .robots = robots};
    struct rehearsal rehearsal = rehearsal_open(maker, plan);
    rehearsal.order_limit = maker->size;
    for (uint32_t i = 0; i <= last; i++) {
        rehearse_order(&rehearsal, i, ROBOTS_FORWARD, last + (i == last));
    }
}

static const struct shape SHAPES[] = {
    {"minimum", N_("one cell, one robot and one order"), .described = "minimum", .largest = 1},
    {"maximum", N_("the largest field, the most robots and orders, and a late crash"), make_maximum,
     .smallest = ROBOTS_LONGEST_SIDE},
    {"random", N_("orders drawn blindly, which soon crash"), .make = make_random},
    {"safe", N_("no crash, but walks over cells that robots have left"), make_story,
     .variant = NO_CRASH},
    {"edge", N_("a late walk whose last step leaves the field"), make_story, EDGE, .smallest = 2},
    {"bump", N_("a late walk whose last step hits a robot"), make_story, BUMP, .smallest = 2},
    {"ambush", N_("a late crash into a robot that has moved"), make_story, AMBUSH, .smallest = 2},
    {"overshoot", N_("a robot in the middle of a walk, with more behind it or the wall"),
     make_story, OVERSHOOT, .smallest = 2},
    {"takeover", N_("a crash into a robot that stands where another one stood"), make_takeover,
     .smallest = 2},
    {"pile-up", N_("several crashes, of which only the first counts"), make_story,
     .variant = PILE_UP},
    {"spinning", N_("a lone robot that turns by large counts and returns to its own cells"),
     .make = make_spinning},
    {"corridor", N_("a field of one row or one column"), make_corridor, .smallest = 2},
    {"crowded", N_("hardly a free cell: robots keep taking each other's places"), make_crowded,
     .smallest = 2},
    {"parade", N_("every robot crosses the whole field: the most steps"), make_parade,
     .smallest = 2},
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
