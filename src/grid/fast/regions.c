/* While regions are being found, `labels` is a union-find forest over the seeds in which no parent
 * comes after its child, and `sizes` counts the cells that carry each seed's label. */
#include "grid/fast/regions.h"

#include "base/cpu.h"

static void start_row(struct regions *regions) {
    uint32_t *spare = regions->run_labels_above;
    regions->run_labels_above = regions->run_labels;
    regions->run_labels = spare;
}

/* The anchors of a word's runs, one to a run: its first cell that touches the row above, or else
 * the cell just past its end. Adding a run's start to its cells that do not touch sends a carry
 * rippling to that very place. */
static uint64_t run_anchors(uint64_t starts, uint64_t untouched, uint64_t *carry) {
    uint64_t sum = untouched + (starts | *carry);
    *carry = sum < untouched;
    return sum & ~untouched;
}

/* Labels the runs of the next row. It chooses with masks, since a branch would guess wrong often.
 */
static void hand_down_labels(struct regions *regions) {
    const uint64_t *row = bit_row(&regions->cells, regions->next_row);
    const uint64_t *above = row - regions->cells.stride;
    const uint32_t *seed_labels = regions->labels;
    const uint32_t *labels_above = regions->run_labels_above;
    uint32_t *label = regions->run_labels;
    uint32_t seed = regions->next_seed;
    uint64_t carry = 0;
    for (size_t at = 0; at < regions->cells.stride; at++) {
        const uint64_t cells = row[at];
        const uint64_t starts_above = run_starts(above, at);
        uint64_t anchors = run_anchors(run_starts(row, at), cells & ~above[at], &carry);
        for (; anchors != 0; anchors &= anchors - 1) {
            uint32_t inherited =
                labels_above[count_bits(starts_above & through_lowest_bit(anchors))];
            uint32_t is_seed = (cells & anchors & -anchors) == 0;
            *++label = inherited ^ ((inherited ^ seed_labels[seed]) & -is_seed);
            seed += is_seed;
        }
        labels_above += count_bits(starts_above);
    }
    regions->next_seed = seed;
}

static uint32_t find_root(uint32_t *parents, uint32_t seed) {
    seed = parents[parents[seed]];
    while (parents[seed] != seed) {
        parents[seed] = parents[parents[seed]];
        seed = parents[seed];
    }
    return seed;
}

static void unite(uint32_t *parents, uint32_t one, uint32_t other) {
    one = find_root(parents, one);
    other = find_root(parents, other);
    uint32_t earlier = one < other ? one : other;
    parents[one] = earlier;
    parents[other] = earlier;
}

/* Unites the labels wherever a run touches the row above for a second or later time. */
static void join_runs(const struct regions *regions) {
    const uint64_t *row = bit_row(&regions->cells, regions->next_row);
    const uint64_t *above = row - regions->cells.stride;
    const uint32_t *labels = regions->run_labels;
    const uint32_t *labels_above = regions->run_labels_above;
    uint64_t carry = 0;
    for (size_t at = 0; at < regions->cells.stride; at++) {
        const uint64_t starts = run_starts(row, at);
        const uint64_t starts_above = run_starts(above, at);
        uint64_t joins =
            row[at] & starts_above & ~run_anchors(starts, row[at] & ~above[at], &carry);
        for (; joins != 0; joins &= joins - 1) {
            uint64_t so_far = through_lowest_bit(joins);
            unite(regions->labels, labels[count_bits(starts & so_far)],
                  labels_above[count_bits(starts_above & so_far)]);
        }
        labels += count_bits(starts);
        labels_above += count_bits(starts_above);
    }
}

/* Counts each run's cells, and moves its label a step towards the root to keep later finds short.
 */
static void weigh_runs(const struct regions *regions) {
    const uint64_t *row = bit_row(&regions->cells, regions->next_row);
    uint32_t *label = regions->run_labels;
    uint32_t in_earlier_words = 0;
    uint32_t in_earlier_runs = 0;
    uint64_t carry = 0;
    for (size_t at = 0; at < regions->cells.stride; at++) {
        const uint64_t cells = row[at];
        for (uint64_t ends = ~cells & (cells << 1 | carry); ends != 0; ends &= ends - 1) {
            uint32_t so_far = in_earlier_words + count_bits(cells & through_lowest_bit(ends));
            uint32_t seed = *++label;
            *label = regions->labels[seed];
            regions->sizes[seed] += so_far - in_earlier_runs;
            in_earlier_runs = so_far;
        }
        in_earlier_words += count_bits(cells);
        carry = cells >> (WORD_BITS - 1);
    }
}

/* Turns the forest into region numbers. A parent has its number by the time its child needs it. */
static void number_regions(struct regions *regions) {
    uint32_t *labels = regions->labels;
    uint32_t count = 0;
    for (uint32_t seed = 1; seed <= regions->seed_count; seed++) {
        const uint32_t parent = labels[seed];
        const uint32_t size = regions->sizes[seed];
        count += parent == seed;
        labels[seed] = count;
        labels[seed] = labels[parent];
        regions->sizes[seed] = 0;
        regions->sizes[labels[seed]] += size;
    }
    regions->count = count;
}

static size_t most_runs_in_row(size_t columns) {
    return (columns + 1) / 2;
}

static void grow_forest(struct regions *regions) {
    uint32_t planted = 0;
    for (; regions->next_row < regions->cells.rows; regions->next_row++) {
        const size_t most_seeds = regions->next_seed + most_runs_in_row(regions->cells.columns);
        for (; planted <= most_seeds; planted++) {
            regions->labels[planted] = planted;
        }
        start_row(regions);
        hand_down_labels(regions);
        join_runs(regions);
        weigh_runs(regions);
    }
    regions->seed_count = regions->next_seed - 1;
    number_regions(regions);
}

#if PURI_HAS_AVX2_KERNELS
AVX2_BUILD static void grow_forest_avx2(struct regions *regions) {
    grow_forest(regions);
}

AVX2_BUILD static void hand_down_labels_avx2(struct regions *regions) {
    hand_down_labels(regions);
}
#endif

static void rewind_rows(struct regions *regions) {
    regions->next_row = 0;
    regions->next_seed = 1;
}

static bool take_memory(struct regions *regions, const puri_grid *grid, struct arena *arena) {
    /* Seeds never touch one another, so at most half of the cells, rounded up, start one. */
    const size_t runs = 1 + most_runs_in_row(grid->columns) + SPARE_RUN_LABELS;
    const size_t seeds = (grid_area(grid) + 1) / 2 + runs;
    *regions = (struct regions){
        .sizes = arena_take(arena, seeds, sizeof *regions->sizes),
        .labels = arena_take(arena, seeds, sizeof *regions->labels),
        .run_labels = arena_take(arena, runs, sizeof *regions->run_labels),
        .run_labels_above = arena_take(arena, runs, sizeof *regions->run_labels_above),
    };
    return regions->sizes && regions->labels && regions->run_labels && regions->run_labels_above &&
           bit_rows_open(&regions->cells, grid, arena);
}

bool regions_find(struct regions *regions, const puri_grid *grid, const char *symbols,
                  struct arena *arena) {
    if (!take_memory(regions, grid, arena)) {
        return false;
    }
    for (; *symbols != '\0'; symbols++) {
        bit_rows_add(&regions->cells, grid, *symbols);
    }
    rewind_rows(regions);
    FASTEST(grow_forest)(regions);
    rewind_rows(regions);
    return true;
}

const uint32_t *regions_next_row(struct regions *regions) {
    start_row(regions);
    FASTEST(hand_down_labels)(regions);
    regions->next_row++;
    return regions->run_labels;
}
