/* What a word may be held to beyond its letters and length.
 */
#ifndef PURI_WORD_RULES_H
#define PURI_WORD_RULES_H

#include "format/parse/description.h"

/* The bracket that closes this one, or NUL. */
char closer_of(char letter);

/* Where a word first breaks its item's rule: its length if it ends too soon, or else SIZE_MAX. */
size_t first_violation(const struct part *item, struct text word);

#endif
