/* forklift: how many containers a warehouse holds after a list of requests. */
#ifndef PURI_FORKLIFT_H
#define PURI_FORKLIFT_H

#include "puri.h"

typedef struct puri_forklift_request {
    char type;     /* 'A' to 'Z' */
    bool is_crane; /* takes every container of the type, not only those open to the outside */
} puri_forklift_request;

typedef struct puri_forklift {
    puri_grid storage;    /* sides of 1 to 1,000, with a type in every cell */
    size_t request_count; /* up to 100,000 */
    const puri_forklift_request *requests;
} puri_forklift;

/* Takes O(cells + requests) time and 5 bytes for each cell. */
PURI_API puri_status puri_forklift_solve(const puri_forklift *instance, size_t *containers_left,
                                         puri_error *error);

/* What becomes of a cell, by the requests' indices or PURI_NEVER. From the one request up to the
 * other it is a sealed hollow. */
typedef struct puri_forklift_fate {
    uint32_t emptied_by;    /* the request that takes its container */
    uint32_t outside_after; /* the request that joins it to the outside */
} puri_forklift_fate;

typedef struct puri_forklift_witness {
    size_t containers_left;
    const puri_forklift_fate *fates; /* one for each cell, row by row */
} puri_forklift_witness;

/* The same, with the warehouse and its outside after every request, in 8 more bytes for each cell.
 * Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_forklift_explain(const puri_forklift *instance,
                                           puri_forklift_witness **witness, puri_error *error);

#endif
