/* crane: the fewest commands that sort a row of boxes by the colour of their balls. */
#ifndef PURI_CRANE_H
#define PURI_CRANE_H

#include "puri.h"

typedef struct puri_crane_row {
    size_t boxes;      /* 1 to 20,000 */
    const char *balls; /* two to a box: 'B' is white and 'C' black, an even number of each */
} puri_crane_row;

typedef enum puri_crane_command {
    PURI_CRANE_LEFT = 0,          /* LIJEVO */
    PURI_CRANE_RIGHT = 1,         /* DESNO */
    PURI_CRANE_LIFT_WHITE = 2,    /* UZMI BIJELU */
    PURI_CRANE_LIFT_BLACK = 3,    /* UZMI CRNU */
    PURI_CRANE_RELEASE_WHITE = 4, /* SPUSTI BIJELU */
    PURI_CRANE_RELEASE_BLACK = 5  /* SPUSTI CRNU */
} puri_crane_command;

/* One command, given several times in a row. A list of O(boxes^2) commands is O(boxes) runs. */
typedef struct puri_crane_run {
    puri_crane_command command;
    uint32_t repeats;
} puri_crane_run;

#define PURI_CRANE_MOST_RUNS(boxes) (6 * (boxes))

/* Fills `runs`, which has room for PURI_CRANE_MOST_RUNS(row->boxes), with a shortest command list.
 * Takes O(boxes) time and allocates nothing. */
PURI_API puri_status puri_crane_solve(const puri_crane_row *row, puri_crane_run *runs,
                                      size_t *run_count, puri_error *error);

/* What every list that ends with a given colour on the left must spend. A stray is a ball on the
 * other colour's side. */
typedef struct puri_crane_bound {
    bool is_white_left;
    size_t left_boxes;
    size_t strays;   /* on each side; each is lifted and released: 4 * strays commands */
    size_t approach; /* moves to the first box that holds a stray */
    size_t crossing; /* moves that carry the strays over the gaps, two at a time, and return */
    size_t total;
} puri_crane_bound;

typedef struct puri_crane_witness {
    size_t run_count;
    const puri_crane_run *runs;
    puri_crane_bound bound;       /* the list has exactly bound.total commands */
    puri_crane_bound other_bound; /* with the colours the other way round; no lower */
    const size_t *gap_strays;     /* for each of the boxes - 1 gaps, the strays crossing each way */
} puri_crane_witness;

/* The list, with the proof that it is shortest. Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_crane_explain(const puri_crane_row *row, puri_crane_witness **witness,
                                        puri_error *error);

#endif
