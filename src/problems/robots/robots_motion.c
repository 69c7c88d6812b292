#include "problems/robots/robots_motion.h"

#include "problems/robots/robots_rules.h"

#include <string.h>

static puri_robots_robot turned_clockwise(puri_robots_robot robot, uint32_t quarters) {
    size_t heading = (size_t)(strchr(ROBOTS_HEADINGS, robot.heading) - ROBOTS_HEADINGS);
    robot.heading = ROBOTS_HEADINGS[(heading + quarters) % QUARTERS_IN_A_TURN];
    return robot;
}

static puri_robots_robot advanced(puri_robots_robot robot, uint32_t steps) {
    robot.x += steps * (uint32_t)((robot.heading == 'E') - (robot.heading == 'W'));
    robot.y += steps * (uint32_t)((robot.heading == 'N') - (robot.heading == 'S'));
    return robot;
}

puri_robots_robot robot_after(puri_robots_robot robot, char action, uint32_t count) {
    switch (action) {
    case ROBOTS_LEFT:
        return turned_clockwise(robot, QUARTERS_IN_A_TURN - count % QUARTERS_IN_A_TURN);
    case ROBOTS_RIGHT:
        return turned_clockwise(robot, count);
    default:
        return advanced(robot, count);
    }
}

size_t robot_standing_on(const puri_robots_robot *robots, size_t count, uint32_t x, uint32_t y) {
    size_t index = 0;
    while (index < count && (robots[index].x != x || robots[index].y != y)) {
        index++;
    }
    return index;
}

static uint32_t distance_to_wall(const puri_robots_plan *field, puri_robots_robot robot) {
    switch (robot.heading) {
    case 'N':
        return field->height - robot.y;
    case 'E':
        return field->width - robot.x;
    case 'S':
        return robot.y + 1;
    default:
        return robot.x + 1;
    }
}

/* The steps that take `robot` onto `other`; 0 or less if no number of steps does. */
static long long distance_to_robot(puri_robots_robot robot, puri_robots_robot other) {
    long long east = (long long)other.x - robot.x;
    long long north = (long long)other.y - robot.y;
    switch (robot.heading) {
    case 'N':
        return east == 0 ? north : 0;
    case 'E':
        return north == 0 ? east : 0;
    case 'S':
        return east == 0 ? -north : 0;
    default:
        return north == 0 ? -east : 0;
    }
}

struct blockage obstacle_ahead(const puri_robots_plan *field, uint32_t mover) {
    const puri_robots_robot robot = field->robots[mover];
    struct blockage nearest = {distance_to_wall(field, robot), {PURI_ROBOTS_HIT_WALL, mover, 0}};
    for (uint32_t other = 0; other < field->robot_count; other++) {
        long long distance = distance_to_robot(robot, field->robots[other]);
        if (distance > 0 && distance < nearest.distance) {
            nearest = (struct blockage){(uint32_t)distance, {PURI_ROBOTS_HIT_ROBOT, mover, other}};
        }
    }
    return nearest;
}
