#include "report/render/markdown.h"

#include "base/sizes.h"
#include "report/render/excerpt.h"
#include "view/markup.h"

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

static const char *as_code(const char *line, struct arena *arena) {
    const char *fence = fence_for(text_of(line), 1, arena);
    const char *gap = fence[1] != '\0' ? " " : "";
    return *line != '\0' ? must_format(arena, "%s%s%s%s%s", fence, gap, line, gap, fence) : line;
}

/* A table is cut at its pipes before any code in it is seen. */
const char *markdown_cell(const char *line, struct arena *arena) {
    return as_code(must_replace(arena, text_of(line), "|", "\\|").bytes, arena);
}

void print_markdown_table(FILE *stream, const char *const *cells, size_t count, size_t columns) {
    for (size_t i = 0; i < count; i++) {
        fprintf(stream, "| %s %s", cells[i], (i + 1) % columns == 0 ? "|\n" : "");
        for (size_t column = 1; i + 1 == columns && column <= columns; column++) {
            fputs(column == columns ? "|---|\n" : "|---", stream);
        }
    }
}

/* The lines of a block lose as much of their indentation as its fence has, so there is no margin
 * for a mark. */
static void write_quote(struct writer *out, const struct element *element, struct arena *arena) {
    SCOPED(writer) excerpt = {0};
    struct element unmarked = *element;
    unmarked.telling_line = larger(element->telling_line, element->mark.line);
    unmarked.mark.line = 0;
    write_excerpt(&excerpt, &unmarked);
    const char *fence = fence_for(must_text(&excerpt), SHORTEST_BLOCK_FENCE, arena);
    write_format(out, element->is_folded ? "<details><summary>%s</summary>" : "%s", element->label);
    write_format(out, "\n\n  %stext\n", fence);
    write_text(out, must_text(&excerpt));
    write_format(out, "  %s\n\n%s", fence, element->is_folded ? "</details>\n\n" : "");
}

static void write_words(struct writer *out, const struct element *element, struct arena *arena) {
    const bool is_code = element->cites_user || element->kind == ELEMENT_SOURCE_LINE ||
                         element->kind == ELEMENT_COMMAND;
    write_string(out, element->kind == ELEMENT_ITEM ? "- " : "");
    if (element->label) {
        write_format(out, element->kind == ELEMENT_COMMAND ? "%s " : "**%s**: ", element->label);
    }
    write_format(out, "%s\n\n",
                 is_code ? as_code(element->text.bytes, arena) : element->text.bytes);
}

void write_markdown(struct writer *out, const struct document *document) {
    SCOPED(arena) arena = {0};
    write_string(out, "\n<details><summary><code>");
    write_escaped(out, document->cells[COLUMN_PROGRAM]);
    write_format(out, "</code>: %s</summary>\n\n", document->headline);
    for (size_t i = 0; i < document->element_count; i++) {
        const struct element *element = &document->elements[i];
        if (is_quoted(element)) {
            write_quote(out, element, &arena);
        } else if (element->kind == ELEMENT_CHANGE && element->text.length == 0) {
            write_format(out, "%s\n\n", element->label);
        } else if (element->kind == ELEMENT_CHANGE) {
            const char *fence = fence_for(element->text, SHORTEST_BLOCK_FENCE, &arena);
            write_format(out, "<details><summary>%s</summary>\n\n%sdiff\n%s%s\n\n</details>\n\n",
                         element->label, fence, element->text.bytes, fence);
        } else if (element->kind == ELEMENT_BARS) {
            const struct string_list cells = bar_cells(element, &arena);
            write_format(out, "%s\n\n| | | |\n|---|---|---|\n", element->label);
            for (const char **row = cells.items; *row; row += CELLS_OF_BAR) {
                write_format(out, "| %s | %s | %s |\n", row[0], row[1], row[2]);
            }
            write_char(out, '\n');
        } else if (element->kind != ELEMENT_PICTURE && element->kind != ELEMENT_BREAK) {
            write_words(out, element, &arena);
        }
    }
    write_string(out, "</details>\n");
}
