#include "os/terminal.h"

#include "base/sizes.h"
#include "memory/must.h"
#include "text/language.h"
#include "text/text_lines.h"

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

void print_table(FILE *stream, const char *indent, const char *const *cells, size_t count,
                 size_t columns) {
    SCOPED(arena) arena = {0};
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
}

void print_lines(FILE *stream, const struct lines *lines) {
    for (size_t i = 0; i < lines->count; i++) {
        fprintf(stream, "%s\n", lines->items[i]);
    }
}

void print_wrapped(FILE *stream, struct text paragraph, size_t hanging) {
    SCOPED(arena) arena = {0};
    struct lines lines = {.arena = &arena};
    const char *words = must_format(&arena, "%.*s", (int)paragraph.length, paragraph.bytes);
    lines_add_wrapped(&lines, must_format(&arena, "%.*s", (int)hanging, words), words + hanging,
                      smaller(terminal_columns(stream), USUAL_COLUMNS));
    print_lines(stream, &lines);
}

void complain(const char *format, ...) {
    SCOPED(arena) arena = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *message = must_vformat(&arena, format, arguments);
    va_end(arguments);
    fprintf(stderr, "puri: %s\n", harmless(&arena, text_of(message)));
}

void complain_quoting(struct text said) {
    enum { LINES_AT_EACH_END = 4, LONGEST_LINE = 200 };
    for (size_t number = 0, count = count_lines(said); number < count; number++) {
        struct text line = take_line(&said);
        if (number < LINES_AT_EACH_END || number + LINES_AT_EACH_END >= count) {
            complain("  %.*s", (int)smaller(line.length, LONGEST_LINE), line.bytes);
        }
    }
}

void print_file_error(FILE *stream, const char *file, const puri_error *error) {
    SCOPED(arena) arena = {0};
    fprintf(stream, "%s:%s%s\n", harmless(&arena, text_of(file)), error->line != 0 ? "" : " ",
            error_wording(error).text);
}
