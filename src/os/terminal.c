#include "os/terminal.h"

#include "base/sizes.h"
#include "base/utf8.h"
#include "memory/must.h"
#include "text/language.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { USUAL_COLUMNS = 100, COLUMN_GAP = 2 };

bool terminal_wants_colour(FILE *stream) {
    const char *refusal = getenv("NO_COLOR");
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(refusal && refusal[0] != '\0') &&
           !(kind && strcmp(kind, "dumb") == 0);
}

size_t terminal_columns(FILE *stream) {
    struct winsize size;
    bool is_known = ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col != 0;
    return is_known ? size.ws_col : USUAL_COLUMNS;
}

/* wcwidth would need a UTF-8 locale to be installed. */
static size_t character_width(uint32_t code) {
    static const struct {
        uint32_t first, last;
        size_t width;
    } RANGES[] = {
        {0x0300, 0x036F, 0}, {0x1100, 0x115F, 2}, {0x1160, 0x11FF, 0},   {0x2E80, 0xA4CF, 2},
        {0xAC00, 0xD7A3, 2}, {0xF900, 0xFAFF, 2}, {0xFE00, 0xFE0F, 0},   {0xFE30, 0xFE6F, 2},
        {0xFF00, 0xFF60, 2}, {0xFFE0, 0xFFE6, 2}, {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2},
    };
    for (size_t i = 0; i < COUNT_OF(RANGES) && code >= RANGES[i].first; i++) {
        if (code <= RANGES[i].last) {
            return RANGES[i].width;
        }
    }
    return 1;
}

size_t display_width(struct text text) {
    size_t width = 0;
    bool in_colour_sequence = false;
    for (size_t at = 0; at < text.length;) {
        struct character next = utf8_decode(text.bytes + at, text.length - at);
        in_colour_sequence |= next.code == '\033';
        width += in_colour_sequence ? 0 : character_width(next.code);
        in_colour_sequence &= next.code != 'm';
        at += next.length;
    }
    return width;
}

char *harmless(struct arena *arena, struct text text) {
    enum { MOST_SHOWN_PER_BYTE = 4 };
    char *shown = must_take(arena, text.length + UTF8_SHOWN_SIZE, MOST_SHOWN_PER_BYTE);
    char *end = shown;
    for (size_t at = 0; at < text.length; end += strlen(end)) {
        at += utf8_show(text.bytes + at, text.length - at, end);
    }
    return shown;
}

void print_table(FILE *stream, const char *indent, const char *const *cells, size_t count,
                 size_t columns) {
    struct arena arena = {0};
    size_t *widths = must_take(&arena, columns, sizeof *widths);
    for (size_t i = 0; i < count; i++) {
        widths[i % columns] = larger(widths[i % columns], display_width(text_of(cells[i])));
    }
    for (size_t row_start = 0; row_start < count; row_start += columns) {
        fputs(indent, stream);
        size_t owed = 0; /* padding waits for more text, so that no line ends in blanks */
        for (size_t column = 0; column < columns; column++) {
            const char *cell = cells[row_start + column];
            if (cell[0] != '\0') {
                fprintf(stream, "%*s%s", (int)owed, "", cell);
                owed = 0;
            }
            owed += widths[column] - display_width(text_of(cell)) + COLUMN_GAP;
        }
        fputc('\n', stream);
    }
    arena_release(&arena);
}

void print_wrapped(FILE *stream, struct text paragraph, size_t hanging) {
    const size_t limit = smaller(terminal_columns(stream), USUAL_COLUMNS);
    size_t used = 0;
    for (size_t at = 0; at < paragraph.length;) {
        const char *space = memchr(paragraph.bytes + at, ' ', paragraph.length - at);
        size_t end = space ? (size_t)(space - paragraph.bytes) : paragraph.length;
        struct text word = {paragraph.bytes + at, end - at};
        size_t width = display_width(word);
        if (at != 0 && used + 1 + width > limit) {
            fprintf(stream, "\n%*s", (int)hanging, "");
            used = hanging;
        } else if (at != 0) {
            fputc(' ', stream);
            used++;
        }
        fwrite(word.bytes, 1, word.length, stream);
        used += width;
        at = end + 1;
    }
    fputc('\n', stream);
}

void complain(const char *format, ...) {
    struct arena arena = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *message = must_vformat(&arena, format, arguments);
    va_end(arguments);
    fprintf(stderr, "puri: %s\n", harmless(&arena, text_of(message)));
    arena_release(&arena);
}

void print_file_error(FILE *stream, const char *file, const puri_error *error) {
    struct arena arena = {0};
    fprintf(stream, "%s:%s%s\n", harmless(&arena, text_of(file)), error->line != 0 ? "" : " ",
            error_wording(error).text);
    arena_release(&arena);
}
