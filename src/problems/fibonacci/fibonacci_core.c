/* The text of fibonacci. Its instance is the digits of n, a struct text. */
#include "base/core.h"
#include "problems/fibonacci/fibonacci_rules.h"
#include "puri/fibonacci.h"

static void read_input(struct reader *reader, void *instance) {
    struct text *digits = instance;
    if (reader_is_strict(reader)) {
        read_bounded(reader, &FIBONACCI_INDEX);
        *digits = (struct text){reader->last_word, (size_t)(reader->at - reader->last_word)};
    } else if (reader_seek_word(reader, FIBONACCI_INDEX.name)) {
        /* Like any other number, it may have a plus sign. */
        reader->at += *reader->at == '+' && reader_word_end(reader, reader->at) > reader->at + 1;
        *digits = read_spelt_word(reader, "0123456789", FIBONACCI_DIGIT);
        reader_check_bound(reader, reader->last_word, &FIBONACCI_DIGITS, (long long)digits->length);
    }
    read_line_end(reader);
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    const struct text *digits = instance;
    uint32_t remainder = 0;
    puri_status status = puri_fibonacci_solve(digits->bytes, digits->length, &remainder, error);
    return write_if_solved(out, status, remainder);
}

const struct core fibonacci_core = {
    .slug = "fibonacci",
    .number = "2749",
    .instance_size = sizeof(struct text),
    .read = read_input,
    .solve = write_answer,
};
