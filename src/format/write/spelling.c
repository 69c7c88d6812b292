#include "format/write/spelling.h"

static void put_letters(struct writer *out, struct text letters, bool is_json) {
    for (size_t i = 0; is_json && i < letters.length; i++) {
        write_bytes(out, "\\", is_escaped_in_json(letters.bytes[i]));
        write_char(out, letters.bytes[i]);
    }
    write_bytes(out, letters.bytes, is_json ? 0 : letters.length);
}

static void put_separator(struct writer *out, const char *separator, bool is_json) {
    if (separator) {
        put_letters(out, text_of(separator), is_json);
    } else if (out->length != 0 && out->buffer[out->length - 1] != '\n') {
        write_char(out, ' ');
    }
}

void put_number(struct writer *out, const struct walk *walk, const struct part *item,
                long long value) {
    if (item->is_hidden) {
        return;
    }
    put_separator(out, separator_before(walk, item), walk->description->is_function);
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
    const bool is_json = walk->description->is_function;
    put_separator(out, word.length == 0 && !separator ? "" : separator, is_json);
    put_letters(out, word, is_json);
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
            put_separator(out, grid->separator, grid->opening);
            put_letters(out, (struct text){cells + row * columns + column, piece}, grid->opening);
            if (grid->opening && is_spaced) {
                write_char(out, '"');
            }
        }
        write_char(out, !grid->opening ? '\n' : is_spaced ? ']' : '"');
    }
}
