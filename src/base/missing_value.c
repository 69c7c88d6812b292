#include "base/missing_value.h"

static struct reader reader_between(const char *start, const char *end) {
    return reader_open((struct text){start, (size_t)(end - start)}, REACH_SOLVING, NULL);
}

static bool opens_line(const struct reader *reader, const char *word) {
    const char *line = word;
    while (line > reader->start && line[-1] != '\n' && line[-1] != '\r') {
        line--;
    }
    struct reader before = reader_between(line, word);
    return reader_is_exhausted(&before);
}

static bool is_digits(struct text word) {
    size_t count = 0;
    while (count < word.length && word.bytes[count] >= '0' && word.bytes[count] <= '9') {
        count++;
    }
    return count == word.length;
}

/* Whether the word that was borrowed may be meant for the value, on a line of its own. It is not if
 * it looks like the row below it, or if the text then ends too soon. */
static bool may_be_the_value(const struct reader *reader) {
    const struct overrun *overrun = &reader->first_overrun;
    struct reader ahead = reader_between(overrun->gap, reader->end);
    const struct text borrowed = read_word(&ahead, "");
    if (borrowed.length == 0 || !reader_is_at_line_end(&ahead)) {
        return false;
    }
    if (reader->overrun_count > 1) {
        return true;
    }
    const size_t next_length = read_word(&ahead, "").length;
    struct reader at_end = *reader;
    reader_place_error(&at_end, reader->end);
    const bool ran_out =
        at_end.error.line == reader->error.line && at_end.error.column == reader->error.column;
    return is_digits(borrowed) && next_length != 0 && next_length != borrowed.length && !ran_out;
}

void blame_missing_value(struct reader *reader) {
    const struct overrun *overrun = &reader->first_overrun;
    if (reader->error.line != 0 && reader->overrun_count != 0 && overrun->gap != reader->end &&
        opens_line(reader, overrun->first_word) && !may_be_the_value(reader)) {
        fail(&reader->error, PURI_INVALID_INPUT, N_("expected %s, found %s"), overrun->what,
             N_("the end of the line"));
        reader_place_error(reader, overrun->gap);
    }
}
