/* The last digit of each wall's count, a row at a time.
 *
 * Every cell has a tag: 0 for a wall, and otherwise its region's number above the last digit of the
 * region's size. So two neighbours are of one region just when their tags are equal, and adding
 * tags adds the digits, which have room enough not to spill into the numbers. */
#ifndef PURI_WALL_SUMS_H
#define PURI_WALL_SUMS_H

#include <stddef.h>
#include <stdint.h>

/* A row of tags has a 0 before it. Rows of tags and of digits have SPARE_COLUMNS items after them,
 * which may be overwritten. */
enum { TAG_DIGIT_BITS = 6, SPARE_COLUMNS = 64 };

static inline uint32_t region_tag(uint32_t region, uint32_t size) {
    return region << TAG_DIGIT_BITS | size % 10;
}

/* Gives each cell of a row, from bit_rows.h, the tag of its run, as regions.h lists them. */
void spread_tags(const uint64_t *open, size_t columns, const uint32_t *run_tags, uint32_t *tags);

struct tag_rows {
    uint32_t *above;
    uint32_t *here;
    uint32_t *below;
};

/* Spells the answer for the middle row. */
void sum_tags(const struct tag_rows *rows, size_t columns, char *digits);

#endif
