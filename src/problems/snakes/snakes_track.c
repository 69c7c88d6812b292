#include "problems/snakes/snakes_track.h"

#include "base/failure.h"

puri_status track_add(struct track *track, puri_snakes_jump jump, puri_error *error) {
    puri_status status = bound_check(&SNAKES_END, jump.from, error);
    if (status == PURI_OK) {
        status = bound_check(&SNAKES_END, jump.to, error);
    }
    if (status != PURI_OK) {
        return status;
    }
    if (jump.from == jump.to) {
        return fail(error, PURI_INVALID_INPUT,
                    N_("expected a jump between two squares, found %u at both ends"), jump.from);
    }
    if (track->jump_to[jump.from] != 0) {
        return fail(error, PURI_INVALID_INPUT,
                    N_("expected one ladder or snake from square %u, found a second"), jump.from);
    }
    if (track->is_far_end[jump.from] || track->jump_to[jump.to] != 0) {
        return fail(error, PURI_INVALID_INPUT,
                    N_("expected no chain of ladders or snakes, found one that ends on square %u "
                       "and one that starts there"),
                    track->is_far_end[jump.from] ? jump.from : jump.to);
    }
    track->jump_to[jump.from] = (uint8_t)jump.to;
    track->is_far_end[jump.to] = true;
    return PURI_OK;
}

/* The six squares after the highest one in reach all lead back down, or it would not be highest. */
unsigned track_barrier(const struct track *track) {
    bool is_reached[SNAKES_GOAL + 1] = {false};
    unsigned pending[SNAKES_GOAL] = {SNAKES_START};
    unsigned highest = SNAKES_START;
    for (size_t count = 1; count > 0;) {
        const unsigned square = pending[--count];
        if (square + SNAKES_DIE >= SNAKES_GOAL) {
            return 0;
        }
        highest = square > highest ? square : highest;
        for (unsigned die = 1; die <= SNAKES_DIE; die++) {
            unsigned next = track_resting_square(track, square + die);
            if (!is_reached[next]) {
                is_reached[next] = true;
                pending[count++] = next;
            }
        }
    }
    return highest + 1;
}

puri_status track_refuse_barrier(unsigned barrier, puri_error *error) {
    return fail(error, PURI_INVALID_INPUT,
                N_("expected a way to square %d, found snake heads on all of %u to %u and no "
                   "ladder in reach that passes them"),
                SNAKES_GOAL, barrier, barrier + SNAKES_DIE - 1);
}
