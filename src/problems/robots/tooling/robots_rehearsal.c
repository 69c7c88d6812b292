#include "problems/robots/tooling/robots_rehearsal.h"

#include "memory/must.h"
#include "problems/robots/robots_motion.h"
#include "problems/robots/robots_rules.h"

enum { WALKS_COMPARED = 4, AIMS_TRIED = 40 };

struct walk {
    uint32_t robot;
    char heading;
    uint32_t steps;
};

struct rehearsal rehearsal_open(const struct maker *maker, puri_robots_plan *plan) {
    struct rehearsal rehearsal = {.random = maker->random, .plan = plan, .field = *plan};
    rehearsal.orders = must_take(maker->arena, (size_t)ROBOTS_ORDERS.max, sizeof *plan->orders);
    rehearsal.robots =
        must_copy(maker->arena, plan->robots, plan->robot_count, sizeof *plan->robots);
    rehearsal.departures =
        must_take(maker->arena, (size_t)plan->width * plan->height, sizeof *rehearsal.departures);
    rehearsal.field.robots = rehearsal.robots;
    plan->orders = rehearsal.orders;
    return rehearsal;
}

static unsigned *departures_from(const struct rehearsal *rehearsal, puri_robots_robot place) {
    return &rehearsal->departures[place.y * rehearsal->field.width + place.x];
}

void rehearse_order(struct rehearsal *rehearsal, uint32_t robot, char action, uint32_t count) {
    if (rehearsal->plan->order_count >= rehearsal->order_limit) {
        return;
    }
    rehearsal->orders[rehearsal->plan->order_count++] = (puri_robots_order){robot, action, count};
    puri_robots_robot *mover = &rehearsal->robots[robot];
    if (action == ROBOTS_FORWARD) {
        uint32_t room = obstacle_ahead(&rehearsal->field, robot).distance - 1;
        count = count < room ? count : room;
        *departures_from(rehearsal, *mover) += count != 0;
    }
    *mover = robot_after(*mover, action, count);
}

static uint32_t random_robot(const struct rehearsal *rehearsal) {
    return (uint32_t)random_below(rehearsal->random, rehearsal->field.robot_count);
}

/* Always adds an order: a full circle if the robot faces that way already. */
static void turn(struct rehearsal *rehearsal, uint32_t robot, char heading) {
    const char action = random_letter(rehearsal->random, "LR");
    uint32_t count = 1;
    while (robot_after(rehearsal->robots[robot], action, count).heading != heading) {
        count++;
    }
    if (random_percent(rehearsal->random, rehearsal->spin_percent)) {
        long long most_circles = (ROBOTS_REPEATS.max - count) / QUARTERS_IN_A_TURN;
        count += QUARTERS_IN_A_TURN * (uint32_t)random_edgy(rehearsal->random, 1, most_circles);
    }
    rehearse_order(rehearsal, robot, action, count);
}

static void take_walk(struct rehearsal *rehearsal, struct walk walk) {
    if (rehearsal->robots[walk.robot].heading != walk.heading || walk.steps == 0) {
        turn(rehearsal, walk.robot, walk.heading);
    }
    if (walk.steps != 0) {
        rehearse_order(rehearsal, walk.robot, ROBOTS_FORWARD, walk.steps);
    }
}

static struct blockage obstacle_towards(struct rehearsal *rehearsal, uint32_t robot, char heading) {
    const char facing = rehearsal->robots[robot].heading;
    rehearsal->robots[robot].heading = heading;
    struct blockage obstacle = obstacle_ahead(&rehearsal->field, robot);
    rehearsal->robots[robot].heading = facing;
    return obstacle;
}

static struct walk random_safe_walk_by(struct rehearsal *rehearsal, uint32_t robot) {
    struct walk walk = {robot, .heading = random_letter(rehearsal->random, ROBOTS_HEADINGS)};
    uint32_t room = obstacle_towards(rehearsal, robot, walk.heading).distance - 1;
    walk.steps = room == 0 ? 0 : (uint32_t)random_edgy(rehearsal->random, 1, room);
    return walk;
}

/* Often the robot of the last order, since some mistakes need several orders to one robot. */
static struct walk random_safe_walk(struct rehearsal *rehearsal) {
    const size_t written = rehearsal->plan->order_count;
    const bool repeats = written != 0 && random_percent(rehearsal->random, 30);
    return random_safe_walk_by(rehearsal, repeats ? rehearsal->orders[written - 1].robot
                                                  : random_robot(rehearsal));
}

/* Any walk beats none; better crosses a cell that has been left, and best ends on one. */
static unsigned interest_of(const struct rehearsal *rehearsal, struct walk walk) {
    puri_robots_robot place = rehearsal->robots[walk.robot];
    place.heading = walk.heading;
    unsigned interest = walk.steps != 0;
    for (uint32_t step = 1; step <= walk.steps; step++) {
        if (*departures_from(rehearsal, robot_after(place, ROBOTS_FORWARD, step)) != 0) {
            interest = step == walk.steps ? 3 : 2;
        }
    }
    return interest;
}

void rehearse_wandering(struct rehearsal *rehearsal) {
    while (rehearsal->plan->order_count < rehearsal->order_limit) {
        struct walk best = random_safe_walk(rehearsal);
        for (size_t rivals = random_below(rehearsal->random, WALKS_COMPARED); rivals > 0;
             rivals--) {
            struct walk rival = random_safe_walk(rehearsal);
            if (interest_of(rehearsal, rival) > interest_of(rehearsal, best)) {
                best = rival;
            }
        }
        take_walk(rehearsal, best);
    }
}

/* Half the time the latest to walk. If none has, any robot. */
static uint32_t random_walker(const struct rehearsal *rehearsal) {
    size_t end = rehearsal->plan->order_count;
    if (random_percent(rehearsal->random, 50)) {
        end = random_size(rehearsal->random, 0, end);
    }
    while (end > 0 && rehearsal->orders[end - 1].action != ROBOTS_FORWARD) {
        end--;
    }
    return end > 0 ? rehearsal->orders[end - 1].robot : random_robot(rehearsal);
}

/* `headings` holds the way that raises the coordinate, then the way that lowers it. */
static struct walk walk_between(uint32_t robot, uint32_t from, uint32_t to, const char *headings) {
    return (struct walk){robot, headings[to < from], to < from ? from - to : to - from};
}

/* Brings a robot into the row or the column of `to`, and gives the walk that would reach it. */
static bool line_up(struct rehearsal *rehearsal, uint32_t robot, puri_robots_robot to,
                    struct walk *charge) {
    const puri_robots_robot from = rehearsal->robots[robot];
    const struct walk legs[] = {walk_between(robot, from.x, to.x, "EW"),
                                walk_between(robot, from.y, to.y, "NS")};
    const size_t first = random_below(rehearsal->random, COUNT_OF(legs));
    const struct walk approach = legs[first];
    if (legs[1 - first].steps == 0 ||
        obstacle_towards(rehearsal, robot, approach.heading).distance <= approach.steps) {
        return false;
    }
    if (approach.steps != 0) {
        take_walk(rehearsal, approach);
    }
    *charge = legs[1 - first];
    return true;
}

static bool aim(struct rehearsal *rehearsal, enum target target, struct walk *charge) {
    if (target == TARGET_WALL) {
        *charge = random_safe_walk(rehearsal);
        return obstacle_towards(rehearsal, charge->robot, charge->heading).crash.ending ==
               PURI_ROBOTS_HIT_WALL;
    }
    uint32_t victim = target == TARGET_WALKER ? random_walker(rehearsal) : random_robot(rehearsal);
    return line_up(rehearsal, random_robot(rehearsal), rehearsal->robots[victim], charge);
}

void rehearse_crash(struct rehearsal *rehearsal, enum target target, bool overshoots) {
    struct walk charge = random_safe_walk(rehearsal);
    size_t tries = 0;
    while (tries < AIMS_TRIED && !aim(rehearsal, target, &charge)) {
        tries++;
    }
    charge.steps = obstacle_towards(rehearsal, charge.robot, charge.heading).distance;
    if (overshoots && charge.steps < ROBOTS_REPEATS.max) {
        charge.steps =
            (uint32_t)random_edgy(rehearsal->random, charge.steps + 1, ROBOTS_REPEATS.max);
    }
    take_walk(rehearsal, charge);
}

/* Walks a robot to `to`, or into whatever is in the way, if it can be lined up. */
static void send_to(struct rehearsal *rehearsal, uint32_t robot, puri_robots_robot to) {
    struct walk charge;
    for (size_t tries = 0; tries < AIMS_TRIED; tries++) {
        if (line_up(rehearsal, robot, to, &charge)) {
            take_walk(rehearsal, charge);
            return;
        }
    }
}

static void send_anywhere(struct rehearsal *rehearsal, uint32_t robot) {
    struct walk walk = random_safe_walk_by(rehearsal, robot);
    for (size_t tries = 0; tries < AIMS_TRIED && walk.steps == 0; tries++) {
        walk = random_safe_walk_by(rehearsal, robot);
    }
    take_walk(rehearsal, walk);
}

void rehearse_takeover(struct rehearsal *rehearsal) {
    const size_t count = rehearsal->field.robot_count;
    const uint32_t owner = random_robot(rehearsal);
    const uint32_t newcomer =
        (uint32_t)((owner + random_size(rehearsal->random, 1, count - 1)) % count);
    const puri_robots_robot home = random_percent(rehearsal->random, 50)
                                       ? rehearsal->plan->robots[owner]
                                       : rehearsal->robots[owner];
    send_anywhere(rehearsal, owner);
    send_to(rehearsal, newcomer, home);
    send_anywhere(rehearsal, owner);
    const uint32_t mover = random_robot(rehearsal);
    send_to(rehearsal, mover == newcomer ? owner : mover, rehearsal->robots[newcomer]);
}
