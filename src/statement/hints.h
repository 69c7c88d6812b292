/* What the section on input says of its lines: how many there are, and the names on each. */
#ifndef PURI_HINTS_H
#define PURI_HINTS_H

#include "format/draft/layout.h"
#include "statement/tokens.h"

/* Joins its number to a name such as x1, unless that is one of a list, as in A1, A2, …, AN. */
void settle_names(struct sentence *sentences, struct arena *arena);

/* Also marks each token with its hint. The relations must have been found. */
struct hints find_hints(struct sentence *sentences, struct arena *arena);

#endif
