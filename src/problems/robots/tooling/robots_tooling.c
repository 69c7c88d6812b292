#include "problems/robots/tooling/robots_tooling.h"

#include "puri/robots.h"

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

static const struct bound *const BOUNDS[] = {&ROBOTS_WIDTH,  &ROBOTS_HEIGHT,  &ROBOTS_CROWD,
                                             &ROBOTS_ORDERS, &ROBOTS_REPEATS, NULL};

static const struct rung SUITE[] = {{1, 1}, {2, 2},  {3, 5},  {4, 6},  {5, 5},
                                    {7, 4}, {12, 3}, {30, 1}, {99, 1}, {ROBOTS_LONGEST_SIDE, 2},
                                    {0}};

const struct tooling robots_tooling = {
    .core = &robots_core,
    .title = N_("Robot simulation"),
    .technique = N_("simulation"),
    .source = "BOJ 2174",
    .milliseconds = 2000,
    .megabytes = 128,
    .bounds = BOUNDS,
    .enough_exponent = 2,
    .size = &ROBOTS_WIDTH,
    .shapes = ROBOTS_SHAPES,
    .suite = SUITE,
    .mistakes = &ROBOTS_MISTAKES,
    .print = print_input,
    .enumerate = robots_enumerate,
    .shrink = robots_shrink,
};
