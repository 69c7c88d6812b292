/* Every cell has a tag: 0 for a wall, and otherwise its region's number above the last digit of the
 * region's size. So two neighbours are of one region just when their tags are equal, and adding
 * tags adds the digits, which have room enough not to spill into the numbers. */
#include "problems/wall-regions/fast/wall_sums.h"

#include "base/cpu.h"
#include "base/failure.h"
#include "grid/fast/regions.h"
#include "problems/wall-regions/wall_regions_rules.h"

#include <string.h>

/* A row of tags has a 0 before it. Rows of tags and of digits have SPARE_COLUMNS items after them,
 * which may be overwritten. */
enum { TAG_DIGIT_BITS = 6, TAG_DIGIT_MASK = (1 << TAG_DIGIT_BITS) - 1, SPARE_COLUMNS = 64 };

_Static_assert(WALL_REGIONS_MOST_CELLS / 2 < UINT32_MAX >> TAG_DIGIT_BITS,
               "every region's number fits in a tag");

struct tag_rows {
    uint32_t *above;
    uint32_t *here;
    uint32_t *below;
};

/* Gives each cell of a row, from bit_rows.h, the tag of its run, as regions.h lists them. */
static void spread(const uint64_t *open, size_t columns, const uint32_t *run_tags, uint32_t *tags) {
    uint32_t was_open = 0;
    for (size_t column = 0; column < columns; column++) {
        uint32_t is_open = open[column / WORD_BITS] >> column % WORD_BITS & 1;
        run_tags += is_open & ~was_open;
        tags[column] = *run_tags & -is_open;
        was_open = is_open;
    }
}

/* Spells the answer for the middle row. */
static void sum(const struct tag_rows *rows, size_t columns, char *digits) {
    for (size_t column = 0; column < columns; column++) {
        const uint32_t *here = rows->here + column;
        const uint32_t up = rows->above[column];
        const uint32_t down = rows->below[column];
        const uint32_t left = here[-1];
        const uint32_t right = here[1];
        const uint32_t total = 1 + up + (down != up) * down +
                               ((left != up) & (left != down)) * left +
                               ((right != up) & (right != down) & (right != left)) * right;
        digits[column] = (char)('0' + (*here == 0) * ((total & TAG_DIGIT_MASK) % 10));
    }
}

#if PURI_HAS_AVX2_KERNELS
#include <immintrin.h>

enum { LANES = 8, VECTOR_BYTES = 32 };

AVX2_KERNEL static __m256i load(const uint32_t *tags) {
    return _mm256_loadu_si256((const void *)tags);
}

/* Eight cells meet at most five runs, so one shuffle picks their tags, and its last lane is free to
 * hold the walls' 0. A cell's lane is the number of runs started up to it, which one product adds
 * up for all eight. */
AVX2_KERNEL static void spread_avx2(const uint64_t *open, size_t columns, const uint32_t *run_tags,
                                    uint32_t *tags) {
    const uint64_t each_byte = 0x0101010101010101;
    for (size_t at = 0; at * WORD_BITS < columns; at++) {
        uint64_t starts = run_starts(open, at);
        uint64_t walls = ~open[at];
        for (size_t i = 0; i < WORD_BITS / LANES; i++, starts >>= LANES, walls >>= LANES) {
            uint64_t started = _pdep_u64(starts, each_byte) * each_byte;
            uint64_t lanes = started | _pdep_u64(walls, each_byte) * (LANES - 1);
            __m256i choices =
                _mm256_blend_epi32(load(run_tags), _mm256_setzero_si256(), 1 << (LANES - 1));
            __m256i picks = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128((long long)lanes));
            _mm256_storeu_si256((void *)tags, _mm256_permutevar8x32_epi32(choices, picks));
            run_tags += started >> (WORD_BITS - 8);
            tags += LANES;
        }
    }
}

/* For eight cells: 0 if open, else 1 plus the digits of the different regions around. */
AVX2_KERNEL static inline __m256i totals(const struct tag_rows *rows, size_t column) {
    const __m256i up = load(rows->above + column);
    const __m256i down = load(rows->below + column);
    const __m256i left = load(rows->here + column - 1);
    const __m256i right = load(rows->here + column + 1);
    const __m256i is_wall = _mm256_cmpeq_epi32(load(rows->here + column), _mm256_setzero_si256());
    const __m256i down_repeats = _mm256_cmpeq_epi32(down, up);
    const __m256i left_repeats =
        _mm256_or_si256(_mm256_cmpeq_epi32(left, up), _mm256_cmpeq_epi32(left, down));
    const __m256i right_repeats = _mm256_or_si256(
        _mm256_or_si256(_mm256_cmpeq_epi32(right, up), _mm256_cmpeq_epi32(right, down)),
        _mm256_cmpeq_epi32(right, left));
    __m256i total = _mm256_add_epi32(up, _mm256_set1_epi32(1));
    total = _mm256_add_epi32(total, _mm256_andnot_si256(down_repeats, down));
    total = _mm256_add_epi32(total, _mm256_andnot_si256(left_repeats, left));
    total = _mm256_add_epi32(total, _mm256_andnot_si256(right_repeats, right));
    return _mm256_and_si256(total, _mm256_and_si256(is_wall, _mm256_set1_epi32(TAG_DIGIT_MASK)));
}

/* Subtracts `amount` from the bytes that are at least as large: the others wrap round and lose. */
AVX2_KERNEL static __m256i reduced(__m256i bytes, char amount) {
    return _mm256_min_epu8(bytes, _mm256_sub_epi8(bytes, _mm256_set1_epi8(amount)));
}

AVX2_KERNEL static void sum_avx2(const struct tag_rows *tags, size_t columns, char *digits) {
    const struct tag_rows rows = *tags;
    /* Packing interleaves the halves of its vectors. */
    const __m256i in_order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
    for (size_t at = 0; at < columns; at += VECTOR_BYTES) {
        __m256i first = _mm256_packus_epi32(totals(&rows, at), totals(&rows, at + LANES));
        __m256i second =
            _mm256_packus_epi32(totals(&rows, at + 2 * LANES), totals(&rows, at + 3 * LANES));
        __m256i bytes = _mm256_permutevar8x32_epi32(_mm256_packus_epi16(first, second), in_order);
        bytes = _mm256_add_epi8(reduced(reduced(bytes, 20), 10), _mm256_set1_epi8('0'));
        _mm256_storeu_si256((void *)(digits + at), bytes);
    }
}
#endif

static uint32_t *take_tag_row(size_t columns, struct arena *scratch) {
    uint32_t *row = arena_take(scratch, 1 + columns + SPARE_COLUMNS, sizeof *row);
    return row ? row + 1 : NULL;
}

static void label_with_tags(const struct regions *regions) {
    for (size_t seed = 1; seed <= regions->seed_count; seed++) {
        const uint32_t region = regions->labels[seed];
        regions->labels[seed] = region << TAG_DIGIT_BITS | regions->sizes[region] % 10;
    }
}

/* Slides the three rows down by one. Past the grid there are only walls. */
static void slide_down(struct tag_rows *rows, struct regions *regions) {
    const size_t columns = regions->cells.columns;
    *rows = (struct tag_rows){rows->here, rows->below, rows->above};
    if (regions->next_row < regions->cells.rows) {
        const uint64_t *open = bit_row(&regions->cells, regions->next_row);
        FASTEST(spread)(open, columns, regions_next_row(regions), rows->below);
    } else {
        memset(rows->below, 0, columns * sizeof *rows->below);
    }
}

puri_status send_wall_sums(const puri_grid *grid, puri_wall_regions_sink *sink, void *context,
                           struct arena *scratch, puri_error *error) {
    struct regions regions;
    struct tag_rows rows = {take_tag_row(grid->columns, scratch),
                            take_tag_row(grid->columns, scratch),
                            take_tag_row(grid->columns, scratch)};
    char *digits = arena_take(scratch, grid->columns + SPARE_COLUMNS, 1);
    if (!rows.above || !rows.here || !rows.below || !digits ||
        !regions_find(&regions, grid, "0", scratch)) {
        return fail_no_memory(error);
    }
    label_with_tags(&regions);
    slide_down(&rows, &regions);
    for (size_t row = 0; row < grid->rows; row++) {
        slide_down(&rows, &regions);
        FASTEST(sum)(&rows, grid->columns, digits);
        if (!sink(context, digits, grid->columns)) {
            return fail(error, PURI_WRITE_FAILED, N_("the answer could not be written"));
        }
    }
    return PURI_OK;
}
