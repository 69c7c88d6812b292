#include "format/spelling.h"

#include "gen/canvas.h"

#include <stdlib.h>

enum { JOINT_MARK = '\n' }; /* which no line holds */

static bool add_digit(uint64_t *number, char digit) {
    bool fits = is_digit(digit) && *number <= LLONG_MAX / 10;
    *number = *number * 10 + (uint64_t)(digit - '0');
    return fits;
}

bool parse_number(struct text word, unsigned decimals, bool is_exact, long long *value) {
    const char *at = word.bytes;
    const char *end = at + word.length;
    bool is_negative = at != end && *at == '-';
    at += is_negative || (!is_exact && at != end && *at == '+');
    const char *first = at;
    uint64_t number = 0;
    bool fits = at != end && *at != '.';
    for (; fits && at != end && *at != '.'; at++) {
        fits = add_digit(&number, *at);
    }
    size_t given = at != end ? (size_t)(end - at - 1) : 0;
    if (!fits || given > decimals || (at != end && given == 0)) {
        return false;
    }
    for (size_t i = 0; fits && i < decimals; i++) {
        fits = add_digit(&number, i < given ? at[i + 1] : '0');
    }
    bool is_odd =
        given != decimals || (*first == '0' && at - first > 1) || (is_negative && !number);
    *value = (long long)(is_negative ? 0 - number : number);
    return fits && number <= (uint64_t)LLONG_MAX + is_negative && !(is_exact && is_odd);
}

struct numeral numeral(long long value, unsigned decimals) {
    struct numeral spelt;
    char *end = spelt.text + sizeof spelt.text;
    char *first = end;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    *--first = '\0';
    for (unsigned digits = 1; rest != 0 || digits <= decimals + 1; digits++, rest /= 10) {
        *--first = (char)('0' + rest % 10);
        if (digits == decimals) {
            *--first = '.';
        }
    }
    if (value < 0) {
        *--first = '-';
    }
    memmove(spelt.text, first, (size_t)(end - first));
    return spelt;
}

long long word_value(struct text word) {
    long long value = 0;
    if (parse_number(word, 0, true, &value)) {
        return value;
    }
    value = (long long)word.length;
    for (size_t at = 0; at < word.length;) {
        uint64_t piece = 0;
        for (size_t end = at + 8; at < end && at < word.length; at++) {
            piece = piece << 8 | (unsigned char)word.bytes[at];
        }
        value = fingerprint_with(value, (long long)piece);
    }
    return value;
}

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

void put_joint(struct writer *out, const char *joint) {
    if (joint) {
        write_char(out, JOINT_MARK);
        write_string(out, joint);
    }
}

void close_joints(struct writer *out, size_t line_start) {
    size_t length = line_start;
    for (size_t at = line_start; at < out->length; at++) {
        if (out->buffer[at] != JOINT_MARK) {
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
