/* The text of string-swap. Its instance is the word, a struct text. */
#include "base/core.h"
#include "problems/string-swap/string_swap_rules.h"
#include "puri/string_swap.h"

/* No length is given, so more letters after a blank would otherwise read as mere extra data. */
static void refuse_broken_word(struct reader *reader) {
    struct reader ahead = *reader;
    if (reader_is_exhausted(&ahead) || reader_letter_of(reader, "ab", *ahead.at) == '\0') {
        return;
    }
    const size_t gap = (size_t)(ahead.at - reader->at);
    if (memchr(reader->at, '\n', gap) || memchr(reader->at, '\r', gap)) {
        reader_fail(
            reader, ahead.at,
            N_("expected the word on one line, found more letters on another; join the lines"));
    } else {
        reader_fail(reader, reader->at,
                    N_("expected one word with no spaces, found a space between its letters"));
    }
}

static void read_input(struct reader *reader, void *instance) {
    /* Behind a count of cases, the next word is the next case. */
    const bool is_only_case = reader->at == reader->last_word;
    struct text *word = instance;
    *word = read_spelt_word(reader, "ab", STRING_SWAP_LETTER);
    reader_check_bound(reader, reader->last_word, &STRING_SWAP_LENGTH, (long long)word->length);
    if (is_only_case) {
        refuse_broken_word(reader);
    }
    read_line_end(reader);
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    const struct text *word = instance;
    size_t swap_count = 0;
    puri_status status = puri_string_swap_solve(word->bytes, word->length, &swap_count, error);
    return write_if_solved(out, status, (long long)swap_count);
}

const struct core string_swap_core = {
    .slug = "string-swap",
    .number = "1522",
    .instance_size = sizeof(struct text),
    .read = read_input,
    .solve = write_answer,
};
