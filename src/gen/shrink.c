#include "gen/shrink.h"

#include "base/sizes.h"
#include "memory/must.h"

bool shrink_among(struct shrink *shrink, size_t count, size_t *picked) {
    if (shrink->step < count) {
        *picked = shrink->step;
        return true;
    }
    shrink->step -= count;
    return false;
}

bool shrink_once(struct shrink *shrink) {
    size_t picked = 0;
    return shrink_among(shrink, 1, &picked);
}

bool shrink_piece(struct shrink *shrink, size_t count, size_t length, struct span *piece) {
    size_t picked = 0;
    if (!shrink_among(shrink, divided_up(count, length), &picked)) {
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

bool shrink_span(struct shrink *shrink, size_t count, struct span *span) {
    for (size_t length = coarsest_piece(count); length != 0; length /= 2) {
        if (shrink_piece(shrink, count, length, span)) {
            return true;
        }
    }
    return false;
}

bool shrink_number(struct shrink *shrink, long long *value, long long simplest) {
    for (long long move = *value - simplest; move != 0; move /= 2) {
        if (shrink_once(shrink)) {
            *value -= move;
            return true;
        }
    }
    return false;
}

bool shrink_size(struct shrink *shrink, size_t *value, size_t simplest) {
    long long number = (long long)*value;
    bool is_picked = shrink_number(shrink, &number, (long long)simplest);
    *value = (size_t)number;
    return is_picked;
}

void *shrink_without(struct shrink *shrink, const void *items, size_t *count, size_t item_size,
                     struct span span) {
    char *copy = must_copy(shrink->arena, items, *count, item_size);
    *count -= span.count;
    memmove(copy + span.first * item_size, copy + (span.first + span.count) * item_size,
            (*count - span.first) * item_size);
    return copy;
}
