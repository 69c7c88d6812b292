#include "cli/excerpt.h"

#include "base/sizes.h"
#include "os/terminal.h"
#include "text/language.h"
#include "text/text_lines.h"

enum { COLUMNS_BEFORE_FOCUS = 30 };

static size_t character_start(struct text line, size_t at) {
    for (size_t back = 0; back < 3 && at > 0 && at < line.length; back++) {
        at -= (line.bytes[at] & 0xC0) == 0x80;
    }
    return smaller(at, line.length);
}

static void write_line(struct writer *out, const char *margin, struct text line, size_t skipped,
                       size_t columns) {
    size_t first = character_start(line, skipped);
    size_t end = character_start(line, skipped + columns);
    struct arena arena = {0};
    write_format(out, "%s%s%s%s\n", line.length != 0 ? margin : "", first != 0 ? "..." : "",
                 harmless(&arena, (struct text){line.bytes + first, end - first}),
                 end < line.length ? "..." : "");
    arena_release(&arena);
}

static void write_gap(struct writer *out, size_t lines) {
    if (lines != 0) {
        write_string(out, "  ");
        write_format(out, tr("[lines left out: %zu]"), lines);
        write_char(out, '\n');
    }
}

void write_excerpt(struct writer *out, struct text text, struct focus focus, size_t most_lines) {
    size_t count = count_lines(text);
    if (count == 0) {
        write_format(out, "  %s\n", tr("[nothing]"));
    }
    size_t shown = smaller(count, most_lines);
    size_t before = focus.line - smaller(focus.line, most_lines / 2 + 1);
    before = smaller(before, count - shown);
    size_t skipped = focus.column > EXCERPT_COLUMNS ? focus.column - COLUMNS_BEFORE_FOCUS : 0;
    write_gap(out, before);
    for (size_t i = 0; i < before + shown; i++) {
        struct text line = take_line(&text);
        if (i >= before) {
            bool is_marked = focus.is_marked && count > 1 && i + 1 == focus.line;
            write_line(out, is_marked ? "> " : "  ", line, skipped, EXCERPT_COLUMNS);
        }
    }
    write_gap(out, count - before - shown);
}

void write_whole(struct writer *out, struct text text) {
    while (text.length != 0) {
        struct text line = take_line(&text);
        write_line(out, "  ", line, 0, line.length);
    }
}

static bool skip_word(struct text *text, const char *word) {
    size_t length = strlen(word);
    bool is_there = text->length >= length && memcmp(text->bytes, word, length) == 0;
    if (is_there) {
        *text = (struct text){text->bytes + length, text->length - length};
    }
    return is_there;
}

struct text in_own_terms(const struct program *program, struct text messages, struct arena *arena) {
    const char *folder = program->recipe ? must_format(arena, "%s/", program->folder) : NULL;
    struct writer out = {0};
    while (messages.length != 0) {
        if (folder && skip_word(&messages, program->recipe->source)) {
            write_string(&out, basename(program->name));
        } else if (skip_word(&messages, "\t")) {
            write_string(&out, "    ");
        } else if (skip_word(&messages, "\r\n")) {
            write_char(&out, '\n');
        } else if (!folder || !skip_word(&messages, folder)) {
            write_char(&out, *messages.bytes++);
            messages.length--;
        }
    }
    struct text text = must_text(&out);
    text.bytes = must_copy(arena, text.bytes, text.length, 1);
    writer_release(&out);
    return text;
}
