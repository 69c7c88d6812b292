/* GitHub's Markdown. Users' text goes only inside code, where no markup, link or mention acts. */
#ifndef PURI_MARKDOWN_H
#define PURI_MARKDOWN_H

#include "base/arena.h"
#include "base/writer.h"

/* A table's cell that shows a harmless line as it is. */
NEVER_NULL const char *markdown_cell(const char *line, struct arena *arena);

/* The first row is the headings. */
void print_markdown_table(const char *const *cells, size_t count, size_t columns);

/* A caption, and a block that shows the lines of an excerpt without their margin. */
void write_markdown_block(struct writer *out, const char *caption, struct text excerpt);

/* Folds `body` under a harmless name and a remark of puri's own. */
void write_markdown_fold(struct writer *out, const char *name, const char *remark,
                         struct text body);

#endif
