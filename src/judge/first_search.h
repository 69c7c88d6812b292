/* The search for a first failure, through the suite or in a hunt's order. It keeps the report's
 * figures, and notes how long the cases that pass take. */
#ifndef PURI_FIRST_SEARCH_H
#define PURI_FIRST_SEARCH_H

#include "judge/hunt_order.h"
#include "judge/obstacles.h"

enum { LENGTH_CLASSES = 32 };

struct pace {
    double slowest[LENGTH_CLASSES]; /* processor time, by the bits in the input's length */
    double quickest;                /* on the wall clock */
};

/* The longest that a case has taken to pass, of those not much longer than `length`. */
double slowest_pass(const struct pace *pace, size_t length);

struct first_search {
    const struct plan *plan;
    struct report *report;
    const struct assistants *assistants;
    size_t made_and_passed; /* cases that are neither the user's own nor beyond the reference */
    size_t next_earlier;
    size_t next_case;
    struct obstacles obstacles;
    struct hunt_order order;
    uint64_t shapes_passed;
    struct pace pace;
};

void first_search_begin(struct first_search *search, const struct plan *plan, struct report *report,
                        struct screening *screening, double now);

/* Puts what the screening has found in the report. */
void first_search_end(struct first_search *search, struct screening *screening);

void first_search_release(struct first_search *search);

#endif
