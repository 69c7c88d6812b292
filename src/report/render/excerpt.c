#include "report/render/excerpt.h"

#include "base/sizes.h"
#include "text/display.h"
#include "text/language.h"
#include "text/text_lines.h"

#include <math.h>

enum { WHOLE_LINES = 64, WHOLE_BYTES = 2000, INPUT_LINES = 6, OUTPUT_LINES = 9, QUOTE_LINES = 16 };
enum { COLUMNS = 110, COLUMNS_BEFORE_MARK = 30, BAR_COLUMNS = 30 };

static size_t character_start(struct text line, size_t at) {
    for (size_t back = 0; back < 3 && at > 0 && at < line.length; back++) {
        at -= (line.bytes[at] & 0xC0) == 0x80;
    }
    return smaller(at, line.length);
}

static void write_line(struct writer *out, const char *margin, struct text line, size_t skipped,
                       size_t columns) {
    const size_t first = character_start(line, skipped);
    const size_t end = character_start(line, skipped + columns);
    SCOPED(arena) arena = {0};
    write_format(out, "%s%s%s%s\n", line.length != 0 ? margin : "", first != 0 ? "..." : "",
                 harmless(&arena, (struct text){line.bytes + first, end - first}),
                 end < line.length ? "..." : "");
}

static void write_gap(struct writer *out, size_t lines) {
    if (lines != 0) {
        write_string(out, "  ");
        write_format(out, tr("[lines left out: %zu]"), lines);
        write_char(out, '\n');
    }
}

void write_excerpt(struct writer *out, const struct element *element) {
    struct text text = element->text;
    const struct place mark = element->mark;
    const size_t count = count_lines(text);
    const bool is_whole =
        element->kind == ELEMENT_INPUT && count <= WHOLE_LINES && text.length <= WHOLE_BYTES;
    const size_t most = element->kind == ELEMENT_INPUT   ? INPUT_LINES
                        : element->kind == ELEMENT_QUOTE ? QUOTE_LINES
                                                         : OUTPUT_LINES;
    const size_t shown = is_whole ? count : smaller(count, most);
    const size_t focus = larger(mark.line, element->telling_line);
    const size_t before = smaller(focus - smaller(focus, most / 2 + 1), count - shown);
    const size_t skipped = mark.column > COLUMNS ? mark.column - COLUMNS_BEFORE_MARK : 0;
    if (count == 0) {
        write_format(out, "  %s\n", tr("[nothing]"));
    }
    write_gap(out, before);
    for (size_t i = 0; i < before + shown; i++) {
        const struct text line = take_line(&text);
        if (i >= before) {
            write_line(out, count > 1 && i + 1 == mark.line ? "> " : "  ", line, skipped,
                       is_whole ? line.length : COLUMNS);
        }
    }
    write_gap(out, count - before - shown);
}

struct string_list bar_cells(const struct element *element, struct arena *arena) {
    struct string_list cells = string_list_new(arena);
    for (const struct bar *bar = element->bars; bar->name; bar++) {
        const size_t length = (size_t)ceil(BAR_COLUMNS * bar->share);
        const char *drawn = memset(must_take(arena, length + 1, 1), '#', length);
        string_list_add(&cells, bar->name);
        string_list_add(&cells, bar->figure);
        string_list_format(&cells, "%s%s%s", drawn, *drawn && *bar->remark ? " " : "", bar->remark);
    }
    return cells;
}
