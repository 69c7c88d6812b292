#include "text/lines.h"

#include "base/sizes.h"
#include "base/utf8.h"
#include "memory/must.h"
#include "text/display.h"

void lines_add(struct lines *lines, struct text line) {
    if (lines->count == lines->capacity) {
        lines->capacity = 2 * lines->capacity + 8;
        const char **items = must_take(lines->arena, lines->capacity, sizeof *items);
        for (size_t i = 0; i < lines->count; i++) {
            items[i] = lines->items[i];
        }
        lines->items = items;
    }
    while (line.length != 0 && line.bytes[line.length - 1] == ' ') {
        line.length--;
    }
    lines->items[lines->count++] = must_format(lines->arena, "%.*s", (int)line.length, line.bytes);
    lines->width = larger(lines->width, display_width(line));
}

/* The bytes that go on the first line: at least one character. A colour sequence stays whole. */
static size_t first_line_length(struct text text, size_t width) {
    size_t last_space = 0;
    size_t used = 0;
    for (size_t at = 0; at < text.length;) {
        const size_t length = text.bytes[at] == '\033'
                                  ? smaller(strcspn(text.bytes + at, "m") + 1, text.length - at)
                                  : utf8_decode(text.bytes + at, text.length - at).length;
        used += display_width((struct text){text.bytes + at, length});
        last_space = text.bytes[at] == ' ' ? at : last_space;
        if (used > width && at != 0) {
            return last_space != 0 ? last_space : at;
        }
        at += length;
    }
    return text.length;
}

void lines_add_wrapped(struct lines *lines, const char *bullet, const char *paragraph,
                       size_t width) {
    const size_t indent = display_width(text_of(bullet));
    for (struct text rest = text_of(paragraph); rest.length != 0;) {
        size_t length = first_line_length(rest, width - smaller(width, indent));
        lines_add(lines, text_of(must_format(lines->arena, "%*s%.*s", (int)indent, bullet,
                                             (int)length, rest.bytes)));
        length += strspn(rest.bytes + length, " ");
        rest = (struct text){rest.bytes + length, rest.length - length};
        bullet = "";
    }
}

void lines_append(struct lines *lines, const struct lines *more) {
    for (size_t i = 0; i < more->count; i++) {
        lines_add(lines, text_of(more->items[i]));
    }
}

struct lines lines_beside(const struct lines *left, const char *divider,
                          const struct lines *right) {
    struct lines both = {.arena = left->arena};
    for (size_t i = 0; i < larger(left->count, right->count); i++) {
        const char *start = i < left->count ? left->items[i] : "";
        const size_t padding = left->width - display_width(text_of(start));
        lines_add(&both, text_of(must_format(both.arena, "%s%*s%s%s", start, (int)padding, "",
                                             divider, i < right->count ? right->items[i] : "")));
    }
    return both;
}
