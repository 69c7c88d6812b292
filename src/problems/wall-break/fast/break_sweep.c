/* A route that steps up or left d times has rows + columns - 1 + 2 * d cells, so it is enough to
 * find the least such detour d. A sweep updates the diagonals in order, from the start towards the
 * goal. Each sees the one behind it as this sweep left it, and the one ahead as the last sweep did:
 * after sweep d, counted from 0, every cell has the best hand of any route with a detour up to d.
 *
 * The goal sweeps too, the other way. Any route can be cut so that its detour is shared between the
 * two ends as one likes, so the first time that two hands in one cell are enough for a whole route,
 * the detours so far add up to the least. Only blocks beside a gain are updated.
 *
 * Several sweeps run as a convoy, each two diagonals behind the last. That changes nothing that
 * any of them sees, and the followers find their diagonals in the cache. */
#include "problems/wall-break/fast/break_sweep.h"

#include "base/sizes.h"
#include "problems/wall-break/fast/block_steps.h"
#include "problems/wall-break/wall_break_rules.h"

_Static_assert(WALL_BREAK_BREAKS_CAP + 1 <= INT8_MAX, "hands compare as signed bytes");

/* In the time of one block's step: a visit to a diagonal, and one gain made cell by cell. */
enum { COST_OF_DIAGONAL = 6, WORTH_OF_GAIN = 3 };

enum { LONGEST_CONVOY = 32 };

/* The search from one end. Its diagonals are counted from that end, from 1, as depths. */
struct end {
    bool is_goal;
    uint8_t *hands;
    uint64_t *gains;   /* for each diagonal, a bit for each block that gained when last updated */
    size_t first_gain; /* the depths of the last sweep's gains; 0 if there were none */
    size_t last_gain;
    size_t deepest;
    uint64_t cost; /* of each sweep of the last convoy */
};

struct sweeps {
    struct diagonals diagonals;
    size_t breaks;
    size_t words;     /* of one diagonal's gains; a clear word follows them */
    uint64_t *blocks; /* like gains: the blocks that each diagonal has */
    struct end ends[2];
    uint64_t cost;
    uint64_t gained;
};

static size_t diagonal_at(const struct sweeps *sweeps, const struct end *end, size_t depth) {
    return end->is_goal ? sweeps->diagonals.last + 1 - depth : depth;
}

static size_t first_word(const struct sweeps *sweeps, size_t number) {
    return 1 + number * (sweeps->words + 1);
}

static ptrdiff_t row_of_block(size_t word, uint64_t blocks) {
    return (ptrdiff_t)((word * WORD_BITS + lowest_bit(blocks)) * BLOCK_ROWS);
}

/* Whether the two ends meet in a block that has just gained. */
static bool meet_on(const struct sweeps *sweeps, const struct end *end, size_t number) {
    const uint64_t *gains = end->gains + first_word(sweeps, number);
    bool have_met = false;
    for (size_t word = 0; word < sweeps->words; word++) {
        for (uint64_t blocks = gains[word]; blocks != 0; blocks &= blocks - 1) {
            const ptrdiff_t at =
                sweeps->diagonals.lines[number].origin + row_of_block(word, blocks);
            have_met |= hands_meet(sweeps->ends[0].hands + at, sweeps->ends[1].hands + at,
                                   sweeps->diagonals.tolls + at, (uint8_t)(sweeps->breaks + 2));
        }
    }
    return have_met;
}

/* Returns how many cells have gained. */
static size_t update(struct sweeps *sweeps, const struct end *end, size_t number,
                     block_stepper *step) {
    const struct diagonal *line = &sweeps->diagonals.lines[number];
    const struct stepping stepping = {end->hands, sweeps->diagonals.tolls, line[-1].origin,
                                      line->origin, line[1].origin};
    const uint64_t *own_blocks = sweeps->blocks + first_word(sweeps, number);
    uint64_t *gains = end->gains + first_word(sweeps, number);
    const uint64_t *before = gains - (sweeps->words + 1);
    const uint64_t *after = gains + (sweeps->words + 1);
    size_t gained = 0;
    for (size_t word = 0; word < sweeps->words; word++, before++, after++) {
        uint64_t due = (before[0] | before[0] << 1 | before[-1] >> (WORD_BITS - 1) | after[0] |
                        after[0] >> 1 | after[1] << (WORD_BITS - 1)) &
                       own_blocks[word];
        sweeps->cost += 1 + count_bits(due);
        uint64_t gainers = 0;
        for (; due != 0; due &= due - 1) {
            const unsigned count = step(&stepping, row_of_block(word, due));
            gainers |= due & -due & -(uint64_t)(count != 0);
            gained += count;
        }
        gains[word] = gainers;
    }
    return gained;
}

/* Runs a convoy of `count` sweeps, and returns how many come before the first that meets the other
 * end. The end's own cell, at depth 1, has the best hand from the outset and is never updated. */
static size_t run_convoy(struct sweeps *sweeps, struct end *end, size_t count,
                         block_stepper *step) {
    const size_t last = sweeps->diagonals.last;
    const size_t shared_depth = last + 1 - sweeps->ends[!end->is_goal].deepest;
    size_t front = larger(end->first_gain, 3) - 1;
    size_t last_due = end->last_gain + 1;
    end->first_gain = 0;
    for (; count != 0 && front <= last_due + 2 * (count - 1); front++) {
        for (size_t sweep = 0; sweep < smaller(count, front / 2); sweep++) {
            const size_t depth = front - 2 * sweep;
            const size_t number = diagonal_at(sweeps, end, depth);
            const size_t gained = depth <= last ? update(sweeps, end, number, step) : 0;
            if (gained == 0) {
                continue;
            }
            sweeps->gained += gained;
            sweeps->cost += COST_OF_DIAGONAL;
            last_due = larger(last_due, depth + 1);
            if (depth >= shared_depth && meet_on(sweeps, end, number)) {
                count = sweep;
            } else if (sweep + 1 == count) {
                end->first_gain = end->first_gain != 0 ? end->first_gain : depth;
                end->last_gain = depth;
            }
        }
    }
    end->deepest = larger(end->deepest, last_due - 1);
    return count;
}

static size_t convoy(struct sweeps *sweeps, struct end *end, size_t count) {
    return run_convoy(sweeps, end, count, step_block);
}

#if PURI_HAS_AVX2_KERNELS
AVX2_BUILD static size_t convoy_avx2(struct sweeps *sweeps, struct end *end, size_t count) {
    return run_convoy(sweeps, end, count, step_block_avx2);
}
#endif

static uint64_t *take_block_sets(const struct sweeps *sweeps, struct arena *arena) {
    return arena_take(arena, first_word(sweeps, sweeps->diagonals.last + 2), sizeof(uint64_t));
}

static void add_block(const struct sweeps *sweeps, uint64_t *sets, size_t number, size_t block) {
    sets[first_word(sweeps, number) + block / WORD_BITS] |= (uint64_t)1 << block % WORD_BITS;
}

static bool open_end(struct sweeps *sweeps, bool is_goal, size_t row, struct arena *arena) {
    struct end *end = &sweeps->ends[is_goal];
    *end = (struct end){is_goal,
                        diagonals_take_layer(&sweeps->diagonals, arena),
                        take_block_sets(sweeps, arena),
                        .first_gain = 1,
                        .last_gain = 1,
                        .deepest = 1};
    if (!end->hands || !end->gains) {
        return false;
    }
    const size_t number = diagonal_at(sweeps, end, 1);
    end->hands[sweeps->diagonals.lines[number].origin + (ptrdiff_t)row] =
        (uint8_t)(sweeps->breaks + 1);
    add_block(sweeps, end->gains, number, row / BLOCK_ROWS);
    return true;
}

static bool open_sweeps(struct sweeps *sweeps, const puri_grid *grid, struct arena *arena) {
    sweeps->words = divided_up(divided_up(grid->rows, BLOCK_ROWS), WORD_BITS);
    if (!diagonals_make(&sweeps->diagonals, grid, arena)) {
        return false;
    }
    sweeps->blocks = take_block_sets(sweeps, arena);
    for (size_t number = 1; sweeps->blocks && number <= sweeps->diagonals.last; number++) {
        const struct diagonal line = sweeps->diagonals.lines[number];
        for (size_t block = line.first_block; block < line.end_block; block++) {
            add_block(sweeps, sweeps->blocks, number, block);
        }
    }
    return sweeps->blocks && open_end(sweeps, false, 0, arena) &&
           open_end(sweeps, true, grid->rows - 1, arena);
}

/* The end whose last sweep was cheaper goes next, so one that is shut in soon runs dry. Each end's
 * first sweep adds no detour. Convoys grow slowly, as the tail of the last one is wasted. */
static enum sweep_outcome search(struct sweeps *sweeps, size_t patience, size_t *length) {
    for (size_t done = 0; sweeps->cost <= patience + WORTH_OF_GAIN * sweeps->gained;) {
        struct end *end = &sweeps->ends[sweeps->ends[1].cost < sweeps->ends[0].cost];
        const size_t count = smaller(1 + done / 16, LONGEST_CONVOY);
        const uint64_t cost_before = sweeps->cost;
        const size_t apart = FASTEST(convoy)(sweeps, end, count);
        done += apart;
        if (apart < count || end->first_gain == 0) {
            *length = apart < count ? sweeps->diagonals.last + 2 * (larger(done, 1) - 1) : 0;
            return SWEEP_SETTLED;
        }
        end->cost = 1 + (sweeps->cost - cost_before) / count;
    }
    return SWEEP_GIVEN_UP;
}

enum sweep_outcome break_sweep(const puri_grid *grid, size_t breaks, size_t patience,
                               size_t *length) {
    struct arena scratch = {0};
    struct sweeps sweeps = {.breaks = breaks};
    enum sweep_outcome outcome =
        open_sweeps(&sweeps, grid, &scratch) ? search(&sweeps, patience, length) : SWEEP_NO_MEMORY;
    arena_release(&scratch);
    return outcome;
}
