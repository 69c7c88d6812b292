/* Writes orders while carrying them out. Orders drawn blindly crash at once, and the first crash
 * hides all that follows; rehearsed ones crash only when and how a shape wants them to. */
#ifndef PURI_ROBOTS_REHEARSAL_H
#define PURI_ROBOTS_REHEARSAL_H

#include "gen/shape.h"
#include "puri/robots.h"

/* The most orders that a rehearsed crash takes: two turns and two walks. A takeover adds four
 * turns and four walks. */
enum { ORDERS_IN_A_CRASH = 4, ORDERS_IN_A_TAKEOVER = 12 };

struct rehearsal {
    struct random *random;
    puri_robots_plan *plan; /* the robots as they start, and the orders so far */
    puri_robots_order *orders;
    size_t order_limit;     /* orders past it are dropped */
    puri_robots_plan field; /* the robots as they stand now */
    puri_robots_robot *robots;
    unsigned *departures;  /* how often each cell has been left */
    unsigned spin_percent; /* the chance that a turn goes round more than it needs */
};

/* `plan` has its field and its robots, and receives the orders. */
struct rehearsal rehearsal_open(const struct maker *maker, puri_robots_plan *plan);

/* Adds an order, whatever it runs into. */
void rehearse_order(struct rehearsal *rehearsal, uint32_t robot, char action, uint32_t count);

/* Adds harmless orders up to the limit. They favour cells that some robot has left. */
void rehearse_wandering(struct rehearsal *rehearsal);

enum target {
    TARGET_WALL,
    TARGET_ROBOT,
    TARGET_WALKER /* a robot that has moved */
};

/* Sends a robot into the target or, failing that, into something else. Unless it overshoots, the
 * crash is the order's very last step. */
void rehearse_crash(struct rehearsal *rehearsal, enum target target, bool overshoots);

/* One robot takes a cell that another has left, the other walks again, and then the newcomer is
 * hit. Whoever records a move wrongly has lost sight of it by then. Needs two robots. */
void rehearse_takeover(struct rehearsal *rehearsal);

#endif
