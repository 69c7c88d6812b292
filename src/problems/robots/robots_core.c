/* The text of robots. Its instance is a puri_robots_plan. */
#include "base/core.h"
#include "problems/robots/robots_motion.h"
#include "problems/robots/robots_rules.h"
#include "puri/robots.h"

enum { WORDS_IN_A_LINE = 3 };

/* A number from 1 to `count`, as an index. */
static uint32_t read_index(struct reader *reader, const char *what, size_t count) {
    return (uint32_t)read_integer(reader, what, 1, (long long)count) - 1;
}

static const puri_robots_robot *read_robots(struct reader *reader, size_t count, uint32_t width,
                                            uint32_t height) {
    puri_robots_robot *robots = reader_array(reader, count, sizeof *robots, WORDS_IN_A_LINE);
    for (size_t i = 0; i < count && reader_ok(reader); i++) {
        robots[i].x = read_index(reader, N_("a robot's x"), width);
        const char *where = reader->last_word;
        robots[i].y = read_index(reader, N_("a robot's y"), height);
        robots[i].heading =
            ROBOTS_HEADINGS[read_letter(reader, ROBOTS_HEADINGS, ROBOTS_HEADING_NAME)];
        size_t other = robot_standing_on(robots, i, robots[i].x, robots[i].y);
        if (other < i) {
            reader_fail(reader, where, N_("expected a free cell, found the cell of robot %zu"),
                        other + 1);
        }
        read_line_end(reader);
    }
    return robots;
}

/* Robots that are refused, but would all fit the field turned on its side, earn a hint. */
static void read_robots_with_hint(struct reader *reader, puri_robots_plan *plan) {
    struct reader again = *reader;
    plan->robots = read_robots(reader, plan->robot_count, plan->width, plan->height);
    if (reader->error.status != PURI_INVALID_INPUT) {
        return;
    }
    read_robots(&again, plan->robot_count, plan->height, plan->width);
    if (reader_ok(&again)) {
        reader_fail(&again, reader->last_word,
                    N_("expected a robot on a field %u wide and %u high, found one outside it; "
                       "the width and the height look swapped"),
                    plan->width, plan->height);
        reader->error = again.error;
    }
}

static void read_orders(struct reader *reader, puri_robots_plan *plan) {
    puri_robots_order *orders =
        reader_array(reader, plan->order_count, sizeof *orders, WORDS_IN_A_LINE);
    for (size_t i = 0; i < plan->order_count && reader_ok(reader); i++) {
        orders[i].robot = read_index(reader, N_("a robot's number"), plan->robot_count);
        orders[i].action = ROBOTS_ACTIONS[read_letter(reader, ROBOTS_ACTIONS, ROBOTS_ACTION_NAME)];
        orders[i].count = (uint32_t)read_bounded(reader, &ROBOTS_REPEATS);
        read_line_end(reader);
    }
    plan->orders = orders;
}

static void read_input(struct reader *reader, void *instance) {
    puri_robots_plan *plan = instance;
    plan->width = (uint32_t)read_bounded(reader, &ROBOTS_WIDTH);
    plan->height = (uint32_t)read_bounded(reader, &ROBOTS_HEIGHT);
    read_line_end(reader);
    plan->robot_count = (size_t)read_bounded(reader, &ROBOTS_CROWD);
    plan->order_count = (size_t)read_bounded(reader, &ROBOTS_ORDERS);
    read_line_end(reader);
    read_robots_with_hint(reader, plan);
    read_orders(reader, plan);
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    puri_robots_outcome outcome;
    puri_status status = puri_robots_solve(instance, &outcome, error);
    if (status != PURI_OK) {
        return status;
    }
    if (outcome.ending == PURI_ROBOTS_NO_CRASH) {
        write_string(out, "OK\n");
        return PURI_OK;
    }
    write_string(out, "Robot ");
    write_integer(out, outcome.mover + 1, ' ');
    if (outcome.ending == PURI_ROBOTS_HIT_WALL) {
        write_string(out, "crashes into the wall\n");
    } else {
        write_string(out, "crashes into robot ");
        write_integer(out, outcome.struck + 1, '\n');
    }
    return PURI_OK;
}

const struct core robots_core = {
    .slug = "robots",
    .number = "2174",
    .instance_size = sizeof(puri_robots_plan),
    .read = read_input,
    .solve = write_answer,
};
