/* The bounds of snakes, and its instance. */
#ifndef PURI_SNAKES_RULES_H
#define PURI_SNAKES_RULES_H

#include "base/bound.h"
#include "puri/snakes.h"

enum { SNAKES_START = 1, SNAKES_GOAL = 100, SNAKES_DIE = 6, SNAKES_MOST_OF_A_KIND = 15 };

/* The board is fixed, so the caps are all that it has room for. */
enum { SNAKES_ROOM = SNAKES_GOAL - SNAKES_START - 2 };

static const struct bound SNAKES_LADDERS = {"N",
                                            N_("the number of ladders"),
                                            .min = 1,
                                            .max = SNAKES_MOST_OF_A_KIND,
                                            .floor = 0,
                                            .cap = SNAKES_ROOM,
                                            .drawn = SNAKES_ROOM};

static const struct bound SNAKES_SNAKES = {"M",
                                           N_("the number of snakes"),
                                           .min = 1,
                                           .max = SNAKES_MOST_OF_A_KIND,
                                           .floor = 0,
                                           .cap = SNAKES_ROOM,
                                           .drawn = SNAKES_ROOM};

static const struct bound SNAKES_END = {"square",
                                        N_("an end of a ladder or a snake"),
                                        .min = SNAKES_START + 1,
                                        .max = SNAKES_GOAL - 1,
                                        .floor = SNAKES_START + 1,
                                        .cap = SNAKES_GOAL - 1};

struct snakes_board {
    size_t count;
    const puri_snakes_jump *jumps;
};

static inline bool is_ladder(puri_snakes_jump jump) {
    return jump.from < jump.to;
}

#endif
