/* Writes the items and lines of an input in the exact layout. */
#ifndef PURI_SPELLING_H
#define PURI_SPELLING_H

#include "format/check/walk.h"
#include "format/parse/numeral.h"

/* These write an item after its separator: its own, or else a space unless it opens the line. */
void put_number(struct writer *out, const struct walk *walk, const struct part *item,
                long long value);
void put_word(struct writer *out, const struct walk *walk, const struct part *item,
              struct text word);

/* What comes before and after a part: a line's end, or a function's brackets, quotes and commas. */
void put_opening(struct writer *out, const char *opening);
void put_closing(struct writer *out, const struct part *part);

void put_grid(struct writer *out, const struct part *grid, const char *cells, size_t rows,
              size_t columns);

#endif
