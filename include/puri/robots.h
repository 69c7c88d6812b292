/* robots: the first crash among robots that carry out orders one after another. */
#ifndef PURI_ROBOTS_H
#define PURI_ROBOTS_H

#include "puri.h"

/* Counted from 0, from the south-west corner. */
typedef struct puri_robots_robot {
    uint32_t x;
    uint32_t y;
    char heading; /* 'N' raises y and 'E' raises x; 'S' and 'W' lower them */
} puri_robots_robot;

typedef struct puri_robots_order {
    uint32_t robot; /* an index into the robots */
    char action;    /* 'L' or 'R' for a quarter turn, 'F' for a step ahead */
    uint32_t count; /* 1 to 1,000,000,000 */
} puri_robots_order;

typedef struct puri_robots_plan {
    uint32_t width; /* both 1 to 1,000,000 */
    uint32_t height;
    size_t robot_count; /* 1 to 10,000, each on a cell of its own */
    const puri_robots_robot *robots;
    size_t order_count; /* 1 to 10,000 */
    const puri_robots_order *orders;
} puri_robots_plan;

typedef enum puri_robots_ending {
    PURI_ROBOTS_NO_CRASH = 0,
    PURI_ROBOTS_HIT_WALL = 1,
    PURI_ROBOTS_HIT_ROBOT = 2
} puri_robots_ending;

typedef struct puri_robots_outcome {
    puri_robots_ending ending;
    uint32_t mover;  /* after a crash: the robot that made it */
    uint32_t struck; /* after PURI_ROBOTS_HIT_ROBOT: the robot in its way */
} puri_robots_outcome;

/* Takes O(robots * (robots + orders)) time and O(robots) memory, whatever the field's size. */
PURI_API puri_status puri_robots_solve(const puri_robots_plan *plan, puri_robots_outcome *outcome,
                                       puri_error *error);

/* What an order does to its robot. One that crashes ends on the last cell before the obstacle. */
typedef struct puri_robots_move {
    puri_robots_robot before;
    puri_robots_robot after;
} puri_robots_move;

typedef struct puri_robots_witness {
    puri_robots_outcome outcome;
    size_t move_count;
    const puri_robots_move *moves; /* one to an order, up to and including the one that crashes */
} puri_robots_witness;

/* The same, with the moves. Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_robots_explain(const puri_robots_plan *plan,
                                         puri_robots_witness **witness, puri_error *error);

#endif
