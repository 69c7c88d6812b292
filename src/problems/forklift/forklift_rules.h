/* The bounds and the spelling of forklift. */
#ifndef PURI_FORKLIFT_RULES_H
#define PURI_FORKLIFT_RULES_H

#include "grid/grid.h"
#include "puri/forklift.h"

enum {
    FORKLIFT_TYPE_COUNT = 26,
    FORKLIFT_SHORTEST_SIDE = 2,
    FORKLIFT_LONGEST_SIDE = 50,
    FORKLIFT_SIDE_CAP = 1000,
    FORKLIFT_MOST_REQUESTS = 100,
    FORKLIFT_JSON_CAP = 4000000
};

static const struct bound FORKLIFT_ROWS = {"n",
                                           N_("the number of rows"),
                                           .min = FORKLIFT_SHORTEST_SIDE,
                                           .max = FORKLIFT_LONGEST_SIDE,
                                           .floor = 1,
                                           .cap = FORKLIFT_SIDE_CAP};
static const struct bound FORKLIFT_COLUMNS = {"m",
                                              N_("the number of columns"),
                                              .min = FORKLIFT_SHORTEST_SIDE,
                                              .max = FORKLIFT_LONGEST_SIDE,
                                              .floor = 1,
                                              .cap = FORKLIFT_SIDE_CAP};
static const struct bound FORKLIFT_REQUESTS = {"r",        N_("the number of requests"),
                                               .min = 1,   .max = FORKLIFT_MOST_REQUESTS,
                                               .floor = 0, .cap = 100000};

/* puri's own, at every reach: room for the largest input, generously indented. */
static const struct bound FORKLIFT_JSON_BYTES = {"json", N_("the length of the JSON in bytes"),
                                                 .max = FORKLIFT_JSON_CAP,
                                                 .cap = FORKLIFT_JSON_CAP};

static const struct grid_format FORKLIFT_GRID = {.rows = &FORKLIFT_ROWS,
                                                 .columns = &FORKLIFT_COLUMNS,
                                                 .alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
                                                 .cell_name = N_("a container (A to Z)")};

static const char FORKLIFT_REQUEST[] = N_("a request (a capital letter, or the same one twice)");

static inline bool forklift_is_type(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

/* A request as the input spells it. */
struct spelt_request {
    char text[3];
};

static inline struct spelt_request forklift_spelt(puri_forklift_request request) {
    return (struct spelt_request){{request.type, request.is_crane ? request.type : '\0'}};
}

#endif
