/* Idea: every turn costs the same, so a breadth-first search finds the fewest. Its vertices are the
 * squares on which the token can rest, and a throw together with its jump is a single edge.
 *
 * Why it is right: what can happen next depends on the resting square alone, so the first visit to
 * each is the only one that matters. The foot of a ladder or the head of a snake is never a vertex,
 * which is what makes a jump both compulsory and free. Edges that lead down are searched like any
 * other: a snake may be the quickest way to a good ladder.
 *
 * Cost: at most six throws from each of 100 squares. */
#include "puri/snakes.h"

#include "base/failure.h"
#include "base/witness.h"
#include "problems/snakes/snakes_track.h"

/* How the token first comes to rest on a square. */
struct arrival {
    uint8_t turns; /* 0 until it does */
    uint8_t from;
    uint8_t die;
};

/* Nothing leads back to the start, so it needs no mark. */
static void search(const struct track *track, struct arrival *arrivals) {
    unsigned queue[SNAKES_GOAL] = {SNAKES_START};
    size_t queued = 1;
    for (size_t next = 0; next < queued && arrivals[SNAKES_GOAL].turns == 0; next++) {
        const unsigned square = queue[next];
        for (unsigned die = SNAKES_DIE; die > 0; die--) {
            if (square + die > SNAKES_GOAL) {
                continue;
            }
            unsigned rest = track_resting_square(track, square + die);
            if (arrivals[rest].turns == 0) {
                arrivals[rest] = (struct arrival){(uint8_t)(arrivals[square].turns + 1),
                                                  (uint8_t)square, (uint8_t)die};
                queue[queued++] = rest;
            }
        }
    }
}

static puri_status play(const puri_snakes_jump *jumps, size_t count, struct arrival *arrivals,
                        puri_error *error) {
    struct track track = {0};
    for (size_t i = 0; i < count; i++) {
        puri_status status = track_add(&track, jumps[i], error);
        if (status != PURI_OK) {
            return status;
        }
    }
    search(&track, arrivals);
    return arrivals[SNAKES_GOAL].turns != 0 ? PURI_OK
                                            : track_refuse_barrier(track_barrier(&track), error);
}

puri_status puri_snakes_solve(const puri_snakes_jump *jumps, size_t count, size_t *turns,
                              puri_error *error) {
    struct arrival arrivals[SNAKES_GOAL + 1] = {{0}};
    puri_status status = play(jumps, count, arrivals, error);
    *turns = arrivals[SNAKES_GOAL].turns;
    return status;
}

puri_status puri_snakes_explain(const puri_snakes_jump *jumps, size_t count,
                                puri_snakes_witness **witness, puri_error *error) {
    *witness = NULL;
    struct arrival arrivals[SNAKES_GOAL + 1] = {{0}};
    puri_status status = play(jumps, count, arrivals, error);
    if (status != PURI_OK) {
        return status;
    }
    const size_t turn_count = arrivals[SNAKES_GOAL].turns;
    puri_snakes_witness *found = witness_new(sizeof *found);
    puri_snakes_turn *turns = witness_take(found, turn_count, sizeof *turns);
    if (!turns) {
        puri_witness_free(found);
        return fail_no_memory(error);
    }
    for (unsigned square = SNAKES_GOAL; square != SNAKES_START; square = arrivals[square].from) {
        const struct arrival arrival = arrivals[square];
        turns[arrival.turns - 1] =
            (puri_snakes_turn){arrival.die, (unsigned)arrival.from + arrival.die, square};
    }
    *found = (puri_snakes_witness){turn_count, turns};
    *witness = found;
    return PURI_OK;
}
