/* A report as GitHub's Markdown. Users' text goes only inside code, where no markup, link or
 * mention acts. */
#ifndef PURI_RENDER_MARKDOWN_H
#define PURI_RENDER_MARKDOWN_H

#include "report/document.h"

#include <stdio.h>

/* All of it is folded under the program's name and the headline. */
void write_markdown(struct writer *out, const struct document *document);

/* A table's cell that shows a harmless line as it is. */
NEVER_NULL const char *markdown_cell(const char *line, struct arena *arena);

/* The first row is the headings. */
void print_markdown_table(FILE *stream, const char *const *cells, size_t count, size_t columns);

#endif
