/* What a wrong output shows by itself, on any problem. */
#ifndef PURI_SYMPTOMS_H
#define PURI_SYMPTOMS_H

#include "language/habit.h"

/* A set of `enum symptom`. */
unsigned symptoms_of(struct text expected, struct text output);

#endif
