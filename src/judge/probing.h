/* The phase that takes a diagnosis through the lanes, a search to each of its rounds. */
#ifndef PURI_PROBING_H
#define PURI_PROBING_H

#include "judge/diagnosis.h"
#include "judge/report.h"
#include "judge/screening.h"

/* Start from `{0}`. */
struct probing {
    struct diagnosis *diagnosis;
    struct screening *screening;
    struct report *report;
    double deadline;
};

/* Each says whether a search has begun. After the last, the report has its findings. */
bool probing_begin(struct probing *probing, struct report *report, struct screening *screening,
                   double now);
bool probing_advance(struct probing *probing);

void probing_release(struct probing *probing);

#endif
