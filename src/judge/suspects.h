/* The models that may still be the program. */
#ifndef PURI_SUSPECTS_H
#define PURI_SUSPECTS_H

#include "judge/probes.h"

struct suspect {
    struct model model;
    size_t first; /* its mistakes, by number; the same where it has one */
    size_t last;
    bool is_spent;   /* no unasked probe shows its mistakes */
    bool is_twinned; /* no unasked probe tells it from the first suspect */
};

struct suspects {
    const struct problem *problem;
    struct suspect *all;
    size_t count;
    struct writer answers[2];
};

static inline bool same_mistakes(const struct suspect *one, const struct suspect *other) {
    return one->first == other->first && one->last == other->last;
}

/* Every mistake in each of its ways. */
void suspects_add_singles(struct suspects *suspects);

/* Every two mistakes, unless both have many ways. */
void suspects_add_pairs(struct suspects *suspects);

/* Keeps those that agree with the program on a probe that has been heard, or cannot tell. */
void suspects_test(struct suspects *suspects, const struct probe *probe);

bool can_tell(struct suspects *suspects, const struct model *model, const struct probe *probe);

enum likeness {
    CANNOT_TELL,
    ALIKE,
    LOOSELY_ALIKE, /* with the program, by way of ANY_WRONG_WORD */
    UNLIKE
};

enum likeness compare_with_program(struct suspects *suspects, const struct model *model,
                                   const struct probe *probe);

enum likeness compare_models(struct suspects *suspects, const struct model *one,
                             const struct model *other, const struct probe *probe);

/* Whether the model would answer otherwise without this one of its mistakes. */
bool mistake_shows(struct suspects *suspects, const struct suspect *suspect, size_t mistake,
                   const struct probe *probe);

void suspects_release(struct suspects *suspects);

#endif
