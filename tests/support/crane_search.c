/* Every command can be undone by one command, so a single search from all sorted states gives the
 * distance of every row with the same numbers of balls. */
#include "support/crane_search.h"

#include "puri/crane.h"
#include "support/harness.h"

/* A state is hexadecimal digits: the white and the black balls of each box, then those of the load,
 * then the crane's position. */
enum { DIGIT_BITS = 4, MOST_BOXES = 6 };

static uint64_t unit(size_t digit) {
    return (uint64_t)1 << DIGIT_BITS * digit;
}

static size_t digit_of(uint64_t state, size_t digit) {
    return state >> DIGIT_BITS * digit & 15;
}

struct search {
    size_t slot_count; /* a power of two */
    uint64_t *states;  /* by hash; 0, which no state is, marks a free slot */
    uint8_t *distances;
    uint32_t *queue; /* slots */
    size_t queued;
};

static size_t slot_of(const struct search *search, uint64_t state) {
    size_t slot = state * 0x9E3779B97F4A7C15U >> 32 & (search->slot_count - 1);
    while (search->states[slot] != 0 && search->states[slot] != state) {
        slot = (slot + 1) & (search->slot_count - 1);
    }
    return slot;
}

static void reach(struct search *search, uint64_t state, unsigned distance) {
    size_t slot = slot_of(search, state);
    if (search->states[slot] == 0) {
        assert_true(search->queued + 1 < search->slot_count);
        search->states[slot] = state;
        search->distances[slot] = (uint8_t)distance;
        search->queue[search->queued++] = (uint32_t)slot;
    }
}

static void expand(struct search *search, size_t boxes, uint64_t state, unsigned distance) {
    const size_t load = 2 * boxes;
    const size_t position = digit_of(state, load + 2);
    if (position > 0) {
        reach(search, state - unit(load + 2), distance);
    }
    if (position + 1 < boxes) {
        reach(search, state + unit(load + 2), distance);
    }
    for (size_t colour = 0; colour < 2; colour++) {
        const size_t box = 2 * position + colour;
        if (digit_of(state, box) > 0 && digit_of(state, load) + digit_of(state, load + 1) < 2) {
            reach(search, state - unit(box) + unit(load + colour), distance);
        }
        if (digit_of(state, load + colour) > 0) {
            reach(search, state + unit(box) - unit(load + colour), distance);
        }
    }
}

static struct search search_from_sorted(size_t boxes, size_t white_boxes, struct arena *arena) {
    struct search search = {.slot_count = (size_t)1 << 4 * boxes};
    search.states = must_take(arena, search.slot_count, sizeof *search.states);
    search.distances = must_take(arena, search.slot_count, sizeof *search.distances);
    search.queue = must_take(arena, search.slot_count, sizeof *search.queue);
    uint64_t white_left = 0;
    uint64_t white_right = 0;
    for (size_t box = 0; box < boxes; box++) {
        white_left += 2 * unit(2 * box + (box >= white_boxes));
        white_right += 2 * unit(2 * box + (box < boxes - white_boxes));
    }
    for (size_t position = 0; position < boxes; position++) {
        reach(&search, white_left + position * unit(2 * boxes + 2), 0);
        reach(&search, white_right + position * unit(2 * boxes + 2), 0);
    }
    for (size_t next = 0; next < search.queued; next++) {
        size_t slot = search.queue[next];
        expand(&search, boxes, search.states[slot], search.distances[slot] + 1U);
    }
    return search;
}

/* Whether the state is an input: two balls to a box and the crane over the first. */
static bool spell_row(uint64_t state, size_t boxes, char *balls) {
    for (size_t box = 0; box < boxes; box++) {
        size_t white = digit_of(state, 2 * box);
        if (white + digit_of(state, 2 * box + 1) != 2) {
            return false;
        }
        balls[2 * box] = white >= 1 ? 'B' : 'C';
        balls[2 * box + 1] = white == 2 ? 'B' : 'C';
    }
    return digit_of(state, 2 * boxes + 2) == 0;
}

static size_t solver_length(const puri_crane_row *row) {
    puri_crane_run runs[PURI_CRANE_MOST_RUNS(MOST_BOXES)];
    size_t count = 0;
    assert_int_equal(puri_crane_solve(row, runs, &count, NULL), PURI_OK);
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        length += runs[i].repeats;
    }
    return length;
}

size_t compare_crane_with_search(size_t boxes) {
    size_t rows = 0;
    for (size_t white_boxes = 0; white_boxes <= boxes; white_boxes++) {
        struct arena arena = {0};
        struct search search = search_from_sorted(boxes, white_boxes, &arena);
        for (size_t i = 0; i < search.queued; i++) {
            char balls[2 * MOST_BOXES];
            if (spell_row(search.states[search.queue[i]], boxes, balls)) {
                assert_int_equal(solver_length(&(puri_crane_row){boxes, balls}),
                                 search.distances[search.queue[i]]);
                rows++;
            }
        }
        arena_release(&arena);
    }
    return rows;
}
