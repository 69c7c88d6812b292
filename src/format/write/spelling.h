/* Writes the items and lines of an input in the exact layout. */
#ifndef PURI_SPELLING_H
#define PURI_SPELLING_H

#include "base/writer.h"
#include "format/parse/description.h"
#include "format/parse/numeral.h"

/* These write an item with a space after it, which `end_line` takes back from the last. */
void put_number(struct writer *out, const struct part *item, long long value);
void put_word(struct writer *out, struct text word);
void end_line(struct writer *out, size_t line_start);
void put_grid(struct writer *out, const struct part *grid, const char *cells, size_t rows,
              size_t columns);

/* Comes before an item; NULL writes nothing. It leaves a mark, which `close_separators` removes
 * together with the space before it. */
void put_separator(struct writer *out, const char *separator);
void close_separators(struct writer *out, size_t line_start);

/* Sets the cells that the rules fix. */
void fix_cells(const struct grid_rules *rules, char *cells, size_t rows, size_t columns);

#endif
