/* How an output is held to the expected one where no checker decides. */
#ifndef PURI_COMPARISON_H
#define PURI_COMPARISON_H

#include "base/text.h"
#include "puri/puri.h"

#include <float.h>

enum spacing {
    SPACING_USUAL, /* an online judge's: odd blanks are PE */
    SPACING_KEPT,  /* the same in a package, where they are WA */
    SPACING_FREE,
    SPACING_EXACT /* byte for byte, at the ends of lines and of the output too */
};

/* `{0}` is the rule of the 19. A number is right if it is within either tolerance. */
struct comparison {
    enum spacing spacing;
    bool ignores_case;
    double absolute_tolerance;
    double relative_tolerance;
    const char *const *checker_arguments; /* where a checker decides; optional, and ended by NULL */
};

/* A tolerance of 0 that is asked for still has numbers compared by value. */
static inline double stated_tolerance(double tolerance) {
    return tolerance > DBL_MIN ? tolerance : DBL_MIN;
}

/* Takes the flags of a package's default output validator, which end with NULL. Returns where they
 * stop making sense, or NULL. */
const char *const *read_comparison(const char *const *flags, struct comparison *rule);

/* NAN unless the whole word is a decimal number. */
double number_in(struct text word);

/* Whether a comparison takes the one word for the other. */
bool stands_for(const void *context, struct text given, struct text right);

/* As compare_words. */
puri_status compare_by(const struct comparison *rule, struct text expected, struct text output,
                       puri_error *objection);

/* For an output whose words are right. */
bool has_right_spacing(const struct comparison *rule, struct text expected, struct text output,
                       puri_error *objection);

#endif
