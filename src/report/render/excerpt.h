/* A few lines of a quoted text, made harmless and indented, for a terminal or a block of Markdown.
 */
#ifndef PURI_EXCERPT_H
#define PURI_EXCERPT_H

#include "memory/string_list.h"
#include "report/document.h"

/* A short input is written whole, so that it can be copied. Of anything else, it says how many
 * lines it leaves out. */
void write_excerpt(struct writer *out, const struct element *element);

/* The cells of a table of bars, a row after a row. */
enum { CELLS_OF_BAR = 3 };
struct string_list bar_cells(const struct element *element, struct arena *arena);

#endif
