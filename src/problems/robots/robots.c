/* Idea: carry out the orders one by one, each in a single stride. A turn needs only its count
 * modulo 4. A walk crashes if the nearest obstacle straight ahead, robot or wall, is within its
 * count, and otherwise goes the whole way.
 *
 * Why it is right: nothing else moves during an order, so the nearest obstacle is the one that a
 * walk cell by cell would meet first. Each robot's place is kept once, in the robot itself: there
 * is no map of the field to fall out of date.
 *
 * Cost: O(robots) time for each order, however long the walk, and O(robots) memory. */
#include "puri/robots.h"

#include "base/failure.h"
#include "base/witness.h"
#include "problems/robots/robots_motion.h"
#include "problems/robots/robots_rules.h"

#include <stdlib.h>
#include <string.h>

/* Fills `story`, and `moves` too unless it is NULL. False if memory has run out. */
static bool carry_out(const puri_robots_plan *plan, puri_robots_move *moves,
                      puri_robots_witness *story) {
    puri_robots_robot *robots = malloc(plan->robot_count * sizeof *robots);
    if (!robots) {
        return false;
    }
    puri_robots_plan field = *plan;
    field.robots = memcpy(robots, plan->robots, plan->robot_count * sizeof *robots);
    puri_robots_outcome outcome = {.ending = PURI_ROBOTS_NO_CRASH};
    size_t done = 0;
    for (; done < plan->order_count && outcome.ending == PURI_ROBOTS_NO_CRASH; done++) {
        puri_robots_order order = plan->orders[done];
        if (order.action == ROBOTS_FORWARD) {
            struct blockage obstacle = obstacle_ahead(&field, order.robot);
            if (obstacle.distance <= order.count) {
                outcome = obstacle.crash;
                order.count = obstacle.distance - 1;
            }
        }
        const puri_robots_robot before = robots[order.robot];
        robots[order.robot] = robot_after(before, order.action, order.count);
        if (moves) {
            moves[done] = (puri_robots_move){before, robots[order.robot]};
        }
    }
    free(robots);
    *story = (puri_robots_witness){outcome, done, moves};
    return true;
}

static puri_status check_letter(char letter, const char *letters, const char *what,
                                puri_error *error) {
    if (letter != '\0' && strchr(letters, letter)) {
        return PURI_OK;
    }
    return fail(error, PURI_INVALID_INPUT, N_("expected %s, found %s"), what,
                quote(&letter, 1).text);
}

static puri_status check_robot(const puri_robots_plan *plan, size_t index, puri_error *error) {
    const puri_robots_robot robot = plan->robots[index];
    if (robot.x >= plan->width || robot.y >= plan->height ||
        robot_standing_on(plan->robots, index, robot.x, robot.y) < index) {
        return fail(error, PURI_INVALID_INPUT,
                    N_("expected a free cell of the field, found x = %u and y = %u"), robot.x,
                    robot.y);
    }
    return check_letter(robot.heading, ROBOTS_HEADINGS, ROBOTS_HEADING_NAME, error);
}

static puri_status check_order(const puri_robots_plan *plan, size_t index, puri_error *error) {
    const puri_robots_order order = plan->orders[index];
    if (order.robot >= plan->robot_count) {
        return fail(error, PURI_INVALID_INPUT, N_("expected a robot's index below %zu, found %u"),
                    plan->robot_count, order.robot);
    }
    puri_status status = check_letter(order.action, ROBOTS_ACTIONS, ROBOTS_ACTION_NAME, error);
    return status == PURI_OK ? bound_check(&ROBOTS_REPEATS, order.count, error) : status;
}

static puri_status check(const puri_robots_plan *plan, puri_error *error) {
    puri_status status = bound_check(&ROBOTS_WIDTH, plan->width, error);
    if (status == PURI_OK) {
        status = bound_check(&ROBOTS_HEIGHT, plan->height, error);
    }
    if (status == PURI_OK) {
        status = bound_check_count(&ROBOTS_CROWD, plan->robot_count, error);
    }
    if (status == PURI_OK) {
        status = bound_check_count(&ROBOTS_ORDERS, plan->order_count, error);
    }
    for (size_t i = 0; i < plan->robot_count && status == PURI_OK; i++) {
        status = check_robot(plan, i, error);
    }
    for (size_t i = 0; i < plan->order_count && status == PURI_OK; i++) {
        status = check_order(plan, i, error);
    }
    return status;
}

puri_status puri_robots_solve(const puri_robots_plan *plan, puri_robots_outcome *outcome,
                              puri_error *error) {
    puri_status status = check(plan, error);
    if (status != PURI_OK) {
        return status;
    }
    puri_robots_witness story;
    if (!carry_out(plan, NULL, &story)) {
        return fail_no_memory(error);
    }
    *outcome = story.outcome;
    return PURI_OK;
}

puri_status puri_robots_explain(const puri_robots_plan *plan, puri_robots_witness **witness,
                                puri_error *error) {
    *witness = NULL;
    puri_status status = check(plan, error);
    if (status != PURI_OK) {
        return status;
    }
    puri_robots_witness *found = witness_new(sizeof *found);
    puri_robots_move *moves = witness_take(found, plan->order_count, sizeof *moves);
    *witness = witness_if_filled(found, moves && carry_out(plan, moves, found));
    return *witness ? PURI_OK : fail_no_memory(error);
}
