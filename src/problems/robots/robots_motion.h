/* How one robot turns and walks, and what lies in its way. */
#ifndef PURI_ROBOTS_MOTION_H
#define PURI_ROBOTS_MOTION_H

#include "puri/robots.h"

enum { QUARTERS_IN_A_TURN = 4 };

/* The robot after an order, had nothing been in its way. */
puri_robots_robot robot_after(puri_robots_robot robot, char action, uint32_t count);

/* The first of `count` robots that stands on (x, y), or `count` if none does. */
size_t robot_standing_on(const puri_robots_robot *robots, size_t count, uint32_t x, uint32_t y);

struct blockage {
    uint32_t distance; /* the step that hits it, counted from 1 */
    puri_robots_outcome crash;
};

/* The nearest robot or wall ahead of `mover`, with the robots standing as in `field`. */
struct blockage obstacle_ahead(const puri_robots_plan *field, uint32_t mover);

#endif
