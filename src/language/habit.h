/* What a wrong answer's symptoms mean. A language's habit is named only where the source has it and
 * the program shows its symptom. */
#ifndef PURI_HABIT_H
#define PURI_HABIT_H

#include "language/cause.h"

/* A habit if one fits, else what the symptoms say in any language. There may be no kind. */
struct cause cause_of_symptoms(const struct evidence *evidence, unsigned symptoms,
                               struct arena *arena);

#endif
