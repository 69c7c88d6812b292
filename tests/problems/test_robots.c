#include "puri/robots.h"
#include "support/harness.h"

#include <stdlib.h>

static void assert_same_robot(puri_robots_robot one, puri_robots_robot other) {
    assert_int_equal(one.x, other.x);
    assert_int_equal(one.y, other.y);
    assert_int_equal(one.heading, other.heading);
}

/* The twin: one repeat of an order, on a map that holds each robot's index plus one. */
static puri_robots_outcome act_once(const puri_robots_plan *plan, puri_robots_order order,
                                    puri_robots_robot *robot, uint32_t *map) {
    if (order.action != 'F') {
        robot->heading = strchr(order.action == 'L' ? "NWSEN" : "NESWN", robot->heading)[1];
        return (puri_robots_outcome){0};
    }
    long x = (long)robot->x + (robot->heading == 'E') - (robot->heading == 'W');
    long y = (long)robot->y + (robot->heading == 'N') - (robot->heading == 'S');
    if (x < 0 || y < 0 || x >= (long)plan->width || y >= (long)plan->height) {
        return (puri_robots_outcome){PURI_ROBOTS_HIT_WALL, order.robot, 0};
    }
    uint32_t *ahead = &map[y * plan->width + x];
    if (*ahead != 0) {
        return (puri_robots_outcome){PURI_ROBOTS_HIT_ROBOT, order.robot, *ahead - 1};
    }
    map[robot->y * plan->width + robot->x] = 0;
    *ahead = order.robot + 1;
    *robot = (puri_robots_robot){(uint32_t)x, (uint32_t)y, robot->heading};
    return (puri_robots_outcome){0};
}

static void assert_same_outcome(puri_robots_outcome one, puri_robots_outcome other) {
    assert_int_equal(one.ending, other.ending);
    assert_int_equal(one.mover, other.mover);
    assert_int_equal(one.struck, other.struck);
}

static void compare_and_replay(const void *instance, struct arena *scratch) {
    const puri_robots_plan *plan = instance;
    puri_robots_outcome outcome;
    puri_robots_witness *witness = NULL;
    assert_int_equal(puri_robots_solve(plan, &outcome, NULL), PURI_OK);
    assert_int_equal(puri_robots_explain(plan, &witness, NULL), PURI_OK);

    puri_robots_robot *robots = must_copy(scratch, plan->robots, plan->robot_count, sizeof *robots);
    uint32_t *map = must_take(scratch, (size_t)plan->width * plan->height, sizeof *map);
    for (uint32_t i = 0; i < plan->robot_count; i++) {
        map[robots[i].y * plan->width + robots[i].x] = i + 1;
    }
    puri_robots_outcome expected = {0};
    size_t done = 0;
    for (; done < plan->order_count && expected.ending == PURI_ROBOTS_NO_CRASH; done++) {
        const puri_robots_order order = plan->orders[done];
        assert_true(done < witness->move_count);
        assert_same_robot(witness->moves[done].before, robots[order.robot]);
        for (uint32_t i = 0; i < order.count && expected.ending == PURI_ROBOTS_NO_CRASH; i++) {
            expected = act_once(plan, order, &robots[order.robot], map);
        }
        assert_same_robot(witness->moves[done].after, robots[order.robot]);
    }
    assert_int_equal(witness->move_count, done);
    assert_same_outcome(outcome, expected);
    assert_same_outcome(witness->outcome, expected);
    puri_witness_free(witness);
}

TEST(agrees_with_its_twin_and_its_witness_replays) {
    for_each_input("robots", 100, 10, compare_and_replay);
}

static void assert_shape_ends(const char *shape, const char *ending) {
    const struct problem *problem = find_problem("robots");
    struct writer input = {0};
    for (uint64_t seed = 1; seed <= 20; seed++) {
        char *output = NULL;
        assert_int_equal(problem->generate(problem->self, find_shape(problem->shapes, shape), seed,
                                           20, &input, NULL),
                         PURI_OK);
        assert_int_equal(puri_solve("robots", input.buffer, input.length, &output, NULL), PURI_OK);
        assert_non_null(strstr(output, ending));
        free(output);
    }
    writer_release(&input);
}

TEST(shapes_end_as_they_promise) {
    assert_shape_ends("safe", "OK");
    assert_shape_ends("edge", "into the wall");
    assert_shape_ends("bump", "into robot");
    assert_shape_ends("ambush", "into robot");
    assert_shape_ends("overshoot", "into robot");
}

TEST(solves_the_corners) {
    assert_solves("robots", "1 1\n1 1\n1 1 N\n1 L 100\n", "OK\n");
    assert_solves("robots", "1 1\n1 1\n1 1 N\n1 F 1\n", "Robot 1 crashes into the wall\n");
    assert_solves("robots", "3 1\n1 2\n1 1 N\n1 L 99\n1 F 2\n", "OK\n");
    assert_solves("robots", "1 4\n3 2\n1 1 N\n1 4 N\n1 3 S\n1 F 9\n2 F 1\n",
                  "Robot 1 crashes into robot 3\n");
    assert_solves("robots", "3 1\n2 2\n1 1 E\n2 1 E\n2 F 1\n1 F 1\n", "OK\n");
    assert_solves("robots", "3 1\n2 2\n1 1 E\n2 1 E\n2 F 1\n1 F 2\n",
                  "Robot 1 crashes into robot 2\n");
}

TEST(solves_up_to_its_caps) {
    assert_solves("robots", "1000000 1000000\n1 2\n1 1 N\n1 R 999999997\n1 F 999999\n", "OK\n");
    assert_solves("robots", "1000000 1\n2 1\n1 1 E\n1000000 1 E\n1 F 1000000000\n",
                  "Robot 1 crashes into robot 2\n");
    struct writer input = {0};
    write_string(&input, "2000 2000\n2000 2000\n");
    for (int x = 1; x <= 2000; x++) {
        write_format(&input, "%d 1 N\n", x);
    }
    for (int robot = 1; robot <= 2000; robot++) {
        write_format(&input, "%d F %d\n", robot, robot);
    }
    write_char(&input, '\0');
    assert_solves("robots", input.buffer, "Robot 2000 crashes into the wall\n");
    writer_release(&input);
    assert_refused("robots", "1000001 1\n",
                   "1:1: expected the width to be at most 1000000 (puri's cap), found 1000001");
    assert_refused("robots", "9 9\n1 10001\n",
                   "2:3: expected the number of orders to be at most 10000 (puri's cap), found "
                   "10001");
}

TEST(refuses_bad_input) {
    assert_refused("robots", "2 2\n2 1\n1 2 N\n1 2 S\n1 F 1\n",
                   "4:1: expected a free cell, found the cell of robot 1");
    assert_refused("robots", "2 5\n2 1\n1 2 N\n4 1 S\n1 F 1\n",
                   "4:1: expected a robot on a field 2 wide and 5 high, found one outside it; the "
                   "width and the height look swapped");
    assert_refused("robots", "2 5\n2 1\n1 3 N\n4 1 S\n1 F 1\n",
                   "4:1: expected a robot's x from 1 to 2, found 4");
    assert_refused("robots", "2 2\n1 1\n1 1 x\n1 F 1\n",
                   "3:5: expected a heading (N, E, S or W), found \"x\"");
    assert_refused("robots", "2 2\n1 1\n1 1 N\n2 F 1\n",
                   "4:1: expected a robot's number from 1 to 1, found 2");
    assert_refused("robots", "2 2\n1 2\n1 1 N\n1 F 9\n1 B 1\n",
                   "5:3: expected an action (L, R or F), found \"B\"");
    assert_only_invalid("robots", "2 2\n1 1\n1 1 N\n1 F 101\n",
                        "4:5: expected an order's count from 1 to 100, found 101");
}

static void assert_call_refused(puri_robots_robot second, puri_robots_order order,
                                const char *message) {
    const puri_robots_robot robots[] = {{0, 0, 'N'}, second};
    puri_robots_outcome outcome;
    puri_error error;
    assert_int_equal(
        puri_robots_solve(&(puri_robots_plan){2, 1, 2, robots, 1, &order}, &outcome, &error),
        PURI_INVALID_INPUT);
    assert_error_text(&error, message);
}

TEST(typed_call_checks_its_plan) {
    const puri_robots_robot robot = {1, 0, 'N'};
    const puri_robots_order order = {0, 'F', 1};
    assert_call_refused((puri_robots_robot){0, 0, 'N'}, order,
                        "expected a free cell of the field, found x = 0 and y = 0");
    assert_call_refused((puri_robots_robot){1, 1, 'N'}, order,
                        "expected a free cell of the field, found x = 1 and y = 1");
    assert_call_refused((puri_robots_robot){1, 0, 'U'}, order,
                        "expected a heading (N, E, S or W), found \"U\"");
    assert_call_refused(robot, (puri_robots_order){2, 'F', 1},
                        "expected a robot's index below 2, found 2");
    assert_call_refused(robot, (puri_robots_order){0, 'B', 1},
                        "expected an action (L, R or F), found \"B\"");
    assert_call_refused(robot, (puri_robots_order){0, 'F', 0},
                        "expected an order's count from 1 to 1000000000, found 0");
}

static puri_status explain(const void *plan) {
    puri_robots_witness *witness = NULL;
    puri_status status = puri_robots_explain(plan, &witness, NULL);
    puri_witness_free(witness);
    return status;
}

TEST(explain_reports_lack_of_memory) {
    const puri_robots_robot robot = {0, 0, 'N'};
    const puri_robots_order order = {0, 'F', 1};
    assert_survives_allocation_failures(explain, &(puri_robots_plan){1, 1, 1, &robot, 1, &order});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_and_its_witness_replays),
        cmocka_unit_test(shapes_end_as_they_promise),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(solves_up_to_its_caps),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(typed_call_checks_its_plan),
        cmocka_unit_test(explain_reports_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
