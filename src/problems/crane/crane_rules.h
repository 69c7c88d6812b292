/* The bounds and the spelling of crane. */
#ifndef PURI_CRANE_RULES_H
#define PURI_CRANE_RULES_H

#include "base/bound.h"
#include "puri/crane.h"

enum { CRANE_WHITE = 'B', CRANE_BLACK = 'C', CRANE_LARGEST_LOAD = 2, CRANE_MOST_BOXES = 500 };

static const struct bound CRANE_BOXES = {
    "N", N_("the number of boxes"), .min = 2, .max = CRANE_MOST_BOXES, .floor = 1, .cap = 20000};

static const char CRANE_BALL[] = N_("a ball (B or C)");
#define CRANE_ODD_WHITES N_("expected an even number of white balls (B), found %zu")

/* By puri_crane_command. */
static const char *const CRANE_COMMANDS[] = {"LIJEVO",    "DESNO",         "UZMI BIJELU",
                                             "UZMI CRNU", "SPUSTI BIJELU", "SPUSTI CRNU"};

static inline size_t crane_count_whites(const puri_crane_row *row) {
    size_t whites = 0;
    for (size_t ball = 0; ball < 2 * row->boxes; ball++) {
        whites += row->balls[ball] == CRANE_WHITE;
    }
    return whites;
}

#endif
