/* Runs a sequence of cases on every core, to the first that fails.
 *
 * Cases are drawn one at a time and numbered as they come. After a failure no more are drawn, later
 * ones are stopped and earlier ones run to their end, so the result is that of a plain loop.
 *
 * Cores that share a cache or a physical core can double each other's processor time, so a case
 * that runs out of time is run again with the other cores at rest before that counts. */
#ifndef PURI_SCREENING_H
#define PURI_SCREENING_H

#include "judge/trial.h"

enum draw {
    DRAW_READY,
    DRAW_AGAIN, /* nothing this time */
    DRAW_NONE_LEFT,
    DRAW_FAULT /* already reported */
};

/* Hears of each case that passes, on any thread but never on two at once. */
struct listener {
    void (*hear)(void *context, size_t passed);
    void *context;
};

struct screening {
    /* Replaces the trial's input and origin with the next. Calls never overlap. */
    enum draw (*draw)(void *source, struct trial *trial);
    void *source;
    bool (*is_failure)(const void *source, enum verdict verdict); /* optional; else all but AC */
    double last_draw; /* by seconds_now; either may be INFINITY */
    double deadline;
    struct listener listener; /* optional */
};

/* Start from `{0}`. Its failure is to be released. */
struct finding {
    size_t cases; /* that were judged, the failing one included */
    bool has_failure;
    size_t failure_number; /* among those drawn, from 0 */
    struct trial failure;
    bool is_complete; /* every case there was has passed */
    double peak_seconds;
    size_t peak_memory;
    struct origin unfinished; /* the case that had run longest when the deadline stopped it */
    double unfinished_seconds;
};

/* The runners must have been assigned the program. A fault is reported here. */
enum exit_status screen_cases(const struct judging *judging, const struct program *program,
                              const struct screening *screening, struct finding *finding);

#endif
