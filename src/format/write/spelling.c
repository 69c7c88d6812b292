#include "format/write/spelling.h"

static void put_separator(struct writer *out, const char *separator) {
    if (separator) {
        write_string(out, separator);
    } else if (out->length != 0 && out->buffer[out->length - 1] != '\n') {
        write_char(out, ' ');
    }
}

void put_number(struct writer *out, const struct walk *walk, const struct part *item,
                long long value) {
    if (item->is_hidden) {
        return;
    }
    put_separator(out, separator_before(walk, item));
    if (item->digits != 0) {
        write_format(out, "%0*lld", (int)item->digits, value);
    } else if (item->decimals != 0 ||
               (item->loop && item->loop->graph && item->loop->graph->no_child)) {
        write_string(out, spelling_of(item, value).text);
    } else {
        write_integer(out, value, ' ');
        out->length -= writer_ok(out);
    }
}

void put_word(struct writer *out, const struct walk *walk, const struct part *item,
              struct text word) {
    const char *separator = separator_before(walk, item);
    put_separator(out, word.length == 0 && !separator ? "" : separator);
    write_bytes(out, word.bytes, word.length);
}

void put_opening(struct writer *out, const char *opening) {
    if (opening) {
        write_string(out, out->length != 0 && needs_comma(out->buffer[out->length - 1]) ? "," : "");
        write_string(out, opening);
    }
}

void put_closing(struct writer *out, const struct part *part) {
    if (part->closing) {
        write_string(out, part->closing);
    } else if (part->kind == PART_LINE) {
        write_char(out, '\n');
    }
}

void put_grid(struct writer *out, const struct part *grid, const char *cells, size_t rows,
              size_t columns) {
    const bool is_spaced = grid->grid->is_spaced;
    const size_t piece = is_spaced ? 1 : columns;
    for (size_t row = 0; row < rows; row++) {
        put_opening(out, !grid->opening ? NULL : is_spaced ? "[" : "\"");
        for (size_t column = 0; column < columns; column += piece) {
            put_opening(out, grid->opening && is_spaced ? "\"" : NULL);
            put_separator(out, grid->separator);
            write_bytes(out, cells + row * columns + column, piece);
            if (grid->opening && is_spaced) {
                write_char(out, '"');
            }
        }
        write_char(out, !grid->opening ? '\n' : is_spaced ? ']' : '"');
    }
}
