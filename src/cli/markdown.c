#include "cli/markdown.h"

#include "base/sizes.h"
#include "memory/must.h"
#include "view/markup.h"

#include <stdio.h>

enum { SHORTEST_BLOCK_FENCE = 3 };

/* More backticks than the text has in a row, so that nothing in it can end the code. */
static const char *fence_for(struct text text, size_t shortest, struct arena *arena) {
    size_t length = shortest;
    for (size_t i = 0, run = 0; i < text.length; i++) {
        run = text.bytes[i] == '`' ? run + 1 : 0;
        length = larger(length, run + 1);
    }
    return memset(must_take(arena, length + 1, 1), '`', length);
}

const char *markdown_cell(const char *line, struct arena *arena) {
    if (line[0] == '\0') {
        return line;
    }
    const char *fence = fence_for(text_of(line), 1, arena);
    const char *gap = fence[1] != '\0' ? " " : "";
    char *escaped = must_take(arena, strlen(line) + 1, 2);
    /* A table is cut at its pipes before any code in it is seen. */
    for (char *end = escaped; *line != '\0'; *end++ = *line++) {
        if (*line == '|') {
            *end++ = '\\';
        }
    }
    return must_format(arena, "%s%s%s%s%s", fence, gap, escaped, gap, fence);
}

void print_markdown_table(const char *const *cells, size_t count, size_t columns) {
    for (size_t i = 0; i < count; i++) {
        printf("| %s %s", cells[i], (i + 1) % columns == 0 ? "|\n" : "");
        for (size_t column = 1; i + 1 == columns && column <= columns; column++) {
            fputs(column == columns ? "|---|\n" : "|---", stdout);
        }
    }
}

/* The lines of a block lose as much of their indentation as its fence has. */
void write_markdown_block(struct writer *out, const char *caption, struct text excerpt) {
    struct arena arena = {0};
    const char *fence = fence_for(excerpt, SHORTEST_BLOCK_FENCE, &arena);
    write_format(out, "%s\n\n  %stext\n", caption, fence);
    write_bytes(out, excerpt.bytes, excerpt.length);
    write_format(out, "  %s\n\n", fence);
    arena_release(&arena);
}

void write_markdown_fold(struct writer *out, const char *name, const char *remark,
                         struct text body) {
    write_string(out, "\n<details><summary><code>");
    write_escaped(out, name);
    write_format(out, "</code>: %s</summary>\n\n", remark);
    write_bytes(out, body.bytes, body.length);
    write_string(out, "</details>\n");
}
