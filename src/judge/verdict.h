/* From what a run did to what a judge calls it. */
#ifndef PURI_VERDICT_H
#define PURI_VERDICT_H

#include "judge/problem.h"
#include "judge/step.h"

enum verdict {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_PE,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_RE,
    VERDICT_CE,
    VERDICT_UNDECIDED /* the evidence supports no verdict: see doubt.h */
};

static inline bool verdict_is_overrun(enum verdict verdict) {
    return verdict == VERDICT_TLE || verdict == VERDICT_MLE;
}

/* An endless loop meets whichever of these comes first. */
static inline bool verdict_is_of_limit(enum verdict verdict) {
    return verdict_is_overrun(verdict) || verdict == VERDICT_OLE;
}

static inline bool verdict_objects_to_output(enum verdict verdict) {
    return verdict == VERDICT_WA || verdict == VERDICT_PE;
}

/* The run ended well, so what it printed is its answer, right or wrong. */
static inline bool verdict_is_of_answer(enum verdict verdict) {
    return verdict == VERDICT_AC || verdict_objects_to_output(verdict);
}

/* "WA", in any language. */
const char *verdict_code(enum verdict verdict);

/* N_: "Wrong answer". */
const char *verdict_name(enum verdict verdict);

/* AC, WA or PE. `objection` gets the reason, placed in the output. The input must be legal. */
enum verdict verdict_on_output(const struct problem *problem, const struct comparison *rule,
                               struct text input, struct text expected, struct text output,
                               puri_error *objection);

struct long_quotation {
    char text[476]; /* zeroed to its end */
};

/* As `quote`, with room for a whole line of what a checker, a validator or a reference has said. */
struct long_quotation quote_line(struct text line);

/* An objection out of what a checker has said. */
void object_as_checker(struct text message, puri_error *objection);

#endif
