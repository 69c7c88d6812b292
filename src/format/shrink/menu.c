/* Counts off the choices that the passes offer, until it comes to the one that is wanted. */
#include "base/sizes.h"
#include "format/shrink/shrinker.h"

bool shrink_among(struct shrinker *shrinker, size_t count, size_t *picked) {
    if (shrinker->step < count) {
        *picked = shrinker->step;
        return true;
    }
    shrinker->step -= count;
    return false;
}

bool shrink_once(struct shrinker *shrinker) {
    size_t picked = 0;
    return shrink_among(shrinker, 1, &picked);
}

bool shrink_piece(struct shrinker *shrinker, size_t count, size_t length, struct span *piece) {
    size_t picked = 0;
    if (!shrink_among(shrinker, divided_up(count, length), &picked)) {
        return false;
    }
    *piece = (struct span){picked * length, smaller(length, count - picked * length)};
    return true;
}

size_t coarsest_piece(size_t count) {
    size_t length = 1;
    while (2 * length < count) {
        length *= 2;
    }
    return length;
}

bool shrink_span(struct shrinker *shrinker, size_t count, struct span *span) {
    for (size_t length = coarsest_piece(count); length != 0; length /= 2) {
        if (shrink_piece(shrinker, count, length, span)) {
            return true;
        }
    }
    return false;
}

bool shrink_number(struct shrinker *shrinker, long long *value, long long simplest) {
    for (long long move = *value - simplest; move != 0; move /= 2) {
        if (shrink_once(shrinker)) {
            *value -= move;
            return true;
        }
    }
    return false;
}
