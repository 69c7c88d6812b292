/* What a diagnosis can say of a program that has given a wrong answer. */
#ifndef PURI_FINDINGS_H
#define PURI_FINDINGS_H

#include "judge/mistake.h"

/* What all the wrong answers have in common, the most telling first. */
enum tendency {
    TENDENCY_NONE,
    PRINTS_ONE_THING, /* whatever the input, also where that is right */
    PRINTS_NOTHING,
    PRINTS_MORE,       /* the right words, with others before or after them */
    MISSES_SOLUTIONS,  /* it says that there is none, where there is one */
    INVENTS_SOLUTIONS, /* it is wrong only where there is none */
    ONE_TOO_LARGE,
    ONE_TOO_SMALL,
    TOO_LARGE,
    TOO_SMALL
};

/* `{0}` says nothing. */
struct findings {
    size_t probes; /* on which what follows rests; the failing case is not one */
    size_t wrong;  /* of those */

    /* A model that the program agrees with on every probe. */
    const struct mistake *mistake;
    const struct mistake *second_mistake; /* where it takes two */
    bool passes_alone;                    /* instead: each of the failing input's two cases does */

    /* Without a mistake: what is true of every wrong answer, the failing case's too. */
    enum tendency tendency;
    const struct trait *trait;
};

#endif
