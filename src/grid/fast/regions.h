/* Finds the regions of a set of cells: the largest parts that are joined through shared sides.
 *
 * The unit of work is the run, an unbroken stretch of a row. A run that touches the row above takes
 * the label of the first run that it touches there; any other run is a seed, and brings a label of
 * its own. Only the seeds' labels are stored: the rest are handed down again whenever the rows are
 * walked, so two rows of labels are alive at a time. */
#ifndef PURI_REGIONS_H
#define PURI_REGIONS_H

#include "grid/fast/bit_rows.h"

/* How many labels may be read past a row's last run. */
enum { SPARE_RUN_LABELS = 8 };

/* Seeds, regions and the runs of a row count from 1, in reading order. */
struct regions {
    struct bit_rows cells;
    size_t count;
    uint32_t *sizes; /* of each region */
    size_t seed_count;
    uint32_t *labels; /* of each seed: its region's number, until the caller stores another */

    /* How far a walk down the rows has come. */
    size_t next_row;
    uint32_t next_seed;
    uint32_t *run_labels;
    uint32_t *run_labels_above;
};

/* The regions of the cells that hold any of `symbols`. Takes at most 8 bytes for each region that
 * the grid could have, and touches 8 for each seed. False if memory has run out. */
bool regions_find(struct regions *regions, const puri_grid *grid, const char *symbols,
                  struct arena *arena);

/* The labels of the runs of each row in turn. They last until the next call. */
const uint32_t *regions_next_row(struct regions *regions);

/* The first cells of the runs in word `at` of a row. */
static inline uint64_t run_starts(const uint64_t *row, size_t at) {
    return row[at] & ~(row[at] << 1 | (at != 0 ? row[at - 1] >> (WORD_BITS - 1) : 0));
}

#endif
