/* What fire and fire-escape share: the witness of a race between a person and a fire. */
#ifndef PURI_ESCAPE_H
#define PURI_ESCAPE_H

#include "puri.h"

/* The time of something that does not happen. It is later than every real time. */
#define PURI_NEVER UINT32_MAX

typedef struct puri_escape_witness {
    uint32_t time; /* of the step off the map, or PURI_NEVER */
    /* From the person to the exit, one cell to each unit of time, always ahead of the fire. If
     * there is no escape, it leads to a cell that is as far as the person can get. */
    puri_route route;
    /* One time for each cell, row by row, or PURI_NEVER: when the cell catches fire, and when the
     * person can first stand on it. */
    const uint32_t *ignitions;
    const uint32_t *arrivals;
} puri_escape_witness;

#endif
