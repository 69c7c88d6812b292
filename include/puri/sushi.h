/* sushi: the most kinds in a run of plates on a circular belt, with a coupon for one more piece. */
#ifndef PURI_SUSHI_H
#define PURI_SUSHI_H

#include "puri.h"

typedef struct puri_sushi_belt {
    size_t plate_count;    /* from 1 to 20,000,000 */
    const int32_t *plates; /* the kind on each, from 1 to `kind_count` */
    size_t kind_count;     /* from 1 to 1,000,000 */
    size_t run_length;     /* from 1 to `plate_count` */
    int32_t coupon;        /* a kind, which need not be on the belt */
} puri_sushi_belt;

/* Takes O(plates + kinds) time and 4 bytes for each kind. */
PURI_API puri_status puri_sushi_solve(const puri_sushi_belt *belt, size_t *kinds_eaten,
                                      puri_error *error);

typedef struct puri_sushi_witness {
    size_t kinds_eaten;
    size_t first_plate; /* the earliest start of a best run, which may go on past the last plate */
    bool coupon_adds;   /* the run lacks the coupon's kind */
} puri_sushi_witness;

/* The same, with the run. Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_sushi_explain(const puri_sushi_belt *belt, puri_sushi_witness **witness,
                                        puri_error *error);

#endif
