/* Three readers take turns, each leaving to the next whatever it is not sure of: a vector kernel
 * for short lines, a loop for plainly written numbers, and read_bounded, which alone words errors.
 */
#include "base/integer_lines.h"

#include "base/short_lines.h"
#include "base/sizes.h"

enum {
    MOST_DIGITS = 10,
    LONGEST_LINE = MOST_DIGITS + 2,
    STRETCH = 4096 /* lines that are read one by one before the kernel is tried again */
};

static bool is_plain_blank(char byte) {
    return byte == '\n' || byte == '\r' || byte == ' ';
}

/* Takes the next line if it is a number in range with no plus sign and no leading zero. */
static bool read_plain_line(struct reader *reader, struct integer_range range, int32_t *value) {
    const bool is_strict = reader_is_strict(reader);
    const char *word = reader->at;
    while (!is_strict && word < reader->end && is_plain_blank(*word)) {
        word++;
    }
    if (reader->end - word < LONGEST_LINE) {
        return false;
    }
    const bool is_negative = *word == '-';
    const char *const digits = word + is_negative;
    const char *after = digits;
    long long magnitude = 0;
    for (; after < digits + MOST_DIGITS && is_digit(*after); after++) {
        magnitude = magnitude * 10 + (*after - '0');
    }
    const long long number = magnitude * (1 - 2 * is_negative);
    if (after == digits || (*digits == '0' && after != word + 1) ||
        !(is_strict ? *after == '\n' : is_plain_blank(*after)) || number < range.lowest ||
        number > range.highest) {
        return false;
    }
    *value = (int32_t)number;
    reader->last_word = word;
    reader->at = after + 1;
    return true;
}

const int32_t *read_integer_lines(struct reader *reader, const struct bound *bound, size_t count) {
    const struct integer_range range = {(int32_t)bound_lowest(bound, reader->reach),
                                        (int32_t)bound_highest(bound, reader->reach)};
    int32_t *values = reader_array(reader, count, sizeof *values, 1);
    /* The first line goes alone, since the kernel starts only behind a line end. */
    for (size_t done = 0, stretch = 1; done < count && reader_ok(reader); stretch = STRETCH) {
        const size_t stop = smaller(done + stretch, count);
        for (; done < stop && reader_ok(reader); done++) {
            if (!read_plain_line(reader, range, &values[done])) {
                values[done] = (int32_t)read_bounded(reader, bound);
                read_line_end(reader);
            }
        }
        if (reader_ok(reader) && reader->at[-1] == '\n') {
            done += short_lines_read(&reader->at, reader->end, range, values + done, count - done);
        }
    }
    return values;
}

struct spelling {
    char line[15]; /* with the length 16 bytes, which are copied in one move */
    uint8_t length;
};

static struct spelling spell(int32_t value) {
    char backwards[2 * sizeof(struct spelling)] = {0};
    char *const end = backwards + sizeof(struct spelling);
    char *first = end;
    uint32_t rest = value < 0 ? 0 - (uint32_t)value : (uint32_t)value;
    *--first = '\n';
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest != 0);
    first[-1] = '-';
    first -= value < 0;
    struct spelling spelling = {.length = (uint8_t)(end - first)};
    memcpy(spelling.line, first, sizeof spelling.line);
    return spelling;
}

enum { REMEMBERED = 64, LINES_AT_ONCE = 512 };

/* The value spelt last among those with the same lowest bits. */
struct memory {
    int32_t values[REMEMBERED];
    struct spelling spellings[REMEMBERED];
};

static char *write_lines(char *at, const int32_t *values, size_t count, struct memory *memory) {
    for (size_t i = 0; i < count; i++) {
        const int32_t value = values[i];
        const size_t place = (uint32_t)value % REMEMBERED;
        if (memory->values[place] != value) {
            memory->values[place] = value;
            memory->spellings[place] = spell(value);
        }
        const size_t length = memory->spellings[place].length;
        memcpy(at, &memory->spellings[place], sizeof(struct spelling));
        at += length;
    }
    return at;
}

void write_integer_lines(struct writer *writer, const int32_t *values, size_t count) {
    /* No place starts with a value that belongs there. */
    struct memory memory = {.values = {1}};
    for (size_t done = 0; done < count; done += LINES_AT_ONCE) {
        const size_t lines = smaller(LINES_AT_ONCE, count - done);
        char *room = writer_reserve(writer, lines * LONGEST_LINE + sizeof(struct spelling));
        if (!room) {
            return;
        }
        writer->length += (size_t)(write_lines(room, values + done, lines, &memory) - room);
    }
}
