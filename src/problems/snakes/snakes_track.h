/* The squares of snakes, and the rules on where jumps may lie. */
#ifndef PURI_SNAKES_TRACK_H
#define PURI_SNAKES_TRACK_H

#include "problems/snakes/snakes_rules.h"

/* Start from `{0}`. */
struct track {
    uint8_t jump_to[SNAKES_GOAL + 1]; /* 0 where no jump starts */
    bool is_far_end[SNAKES_GOAL + 1];
};

static inline unsigned track_resting_square(const struct track *track, unsigned landing) {
    return track->jump_to[landing] != 0 ? track->jump_to[landing] : landing;
}

static inline bool track_is_bare(const struct track *track, unsigned square) {
    return track->jump_to[square] == 0 && !track->is_far_end[square];
}

/* Refuses a jump that leaves a move in doubt: a second one from a square, or a link in a chain,
 * which some would follow and others not. Jumps that merely end together leave none. */
puri_status track_add(struct track *track, puri_snakes_jump jump, puri_error *error);

/* The first of six snake heads in a row that no route gets past, or 0 if the goal is in reach. */
unsigned track_barrier(const struct track *track);

puri_status track_refuse_barrier(unsigned barrier, puri_error *error);

#endif
