/* What a draft allows an item, from the values that its samples have. */
#ifndef PURI_GUESSES_H
#define PURI_GUESSES_H

#include "format/parse/description.h"

#define NO_LEADING_ZERO "[1-9][0-9]"

/* Round bounds. Enough values that are all within 1 may be taken for flags. */
struct range guess_range(struct range seen, bool may_be_flags, bool is_real);

/* For the letters that are marked, such as [a-z#]. */
const char *spell_letters(const bool has[LETTER_CODES], struct arena *arena);
/* A few letters of a run stand for all of it, but in a grid each has a meaning of its own. */
const char *guess_letters(const bool seen[LETTER_CODES], bool is_grid, struct arena *arena);

const char *shifted(const char *formula, int by, struct arena *arena);
const char *spell_choice(const struct string_list *words, struct arena *arena);

#endif
