/* What the section on input says of its lines: how many there are, and the names on each. */
#ifndef PURI_HINTS_H
#define PURI_HINTS_H

#include "format/draft/layout.h"
#include "statement/tokens.h"

/* Joins its subscript to a name such as x1 or S_x, unless that is one of a list, as in A1, …, AN.
 */
void settle_names(struct sentence *sentences, struct arena *arena);

/* Whether the token stands as a command's word does, in "1 x y" or "a가 1인 경우". */
bool opens_command(const struct lexeme *token);

/* Also marks each token with its hint. The relations must have been found. */
struct hints find_hints(struct sentence *sentences, struct arena *arena);

#endif
