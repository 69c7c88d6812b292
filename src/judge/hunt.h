/* Looks for an input on which a built program fails, and shrinks it. */
#ifndef PURI_HUNT_H
#define PURI_HUNT_H

#include "judge/reduction.h"

enum { USUAL_HUNT_SECONDS = 10 };

struct hunt_plan {
    double seconds;
    uint64_t seed;
    struct listener listener;
    void (*on_failure)(void *context); /* optional: called with the listener's, before shrinking */
};

struct hunt {
    struct finding finding; /* its failure is the shrunk one */
    struct origin origin;   /* of that failure, before it was shrunk */
    struct reduction reduction;
    double seconds;
};

/* A fault is reported here. The finding's failure is to be released either way. */
enum exit_status hunt_failure(struct judging *judging, struct program *program,
                              const struct hunt_plan *plan, struct hunt *hunt);

#endif
