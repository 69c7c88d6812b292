#include "format/write/spelling.h"

#include "gen/canvas.h"

enum { SEPARATOR_MARK = '\n' }; /* which no line holds */

void put_number(struct writer *out, const struct part *item, long long value) {
    if (item->digits != 0) {
        write_format(out, "%0*lld ", (int)item->digits, value);
    } else if (item->decimals == 0) {
        write_integer(out, value, ' ');
    } else {
        put_word(out, text_of(numeral(value, item->decimals).text));
    }
}

void put_word(struct writer *out, struct text word) {
    write_bytes(out, word.bytes, word.length);
    write_bytes(out, " ", word.length != 0);
}

void end_line(struct writer *out, size_t line_start) {
    out->length -= out->length > line_start;
    write_char(out, '\n');
}

void put_separator(struct writer *out, const char *separator) {
    if (separator) {
        write_char(out, SEPARATOR_MARK);
        write_string(out, separator);
    }
}

void close_separators(struct writer *out, size_t line_start) {
    size_t length = line_start;
    for (size_t at = line_start; at < out->length; at++) {
        if (out->buffer[at] != SEPARATOR_MARK) {
            out->buffer[length++] = out->buffer[at];
        } else if (length != line_start && out->buffer[length - 1] == ' ') {
            length--;
        }
    }
    out->length = length;
}

void put_grid(struct writer *out, const struct part *grid, const char *cells, size_t rows,
              size_t columns) {
    size_t piece = grid->grid->is_spaced ? 1 : columns;
    for (size_t row = 0; row < rows; row++) {
        size_t line_start = out->length;
        for (size_t column = 0; column < columns; column += piece) {
            put_word(out, (struct text){cells + row * columns + column, piece});
        }
        end_line(out, line_start);
    }
}

void fix_cells(const struct grid_rules *rules, char *cells, size_t rows, size_t columns) {
    struct canvas canvas = {{rows, columns, columns, cells}, NULL};
    canvas.cells = cells;
    if (rules->border && rows * columns != 0) {
        canvas_put_border(&canvas, rules->border);
    }
    if (rules->corners && rows * columns != 0) {
        canvas_put_corners(&canvas, rules->corners);
    }
    for (size_t row = 0; row < rows && rows == columns; row++) {
        for (size_t column = 0; rules->is_symmetric && column < row; column++) {
            cells[row * columns + column] = cells[column * columns + row];
        }
        if (rules->diagonal) {
            cells[row * columns + row] = rules->diagonal;
        }
    }
}
