#include "base/compare.h"

static puri_status objection(struct reader *output, puri_error *error) {
    if (reader_ok(output)) {
        return PURI_OK;
    }
    if (error) {
        *error = output->error;
        error->status = PURI_WRONG_ANSWER;
    }
    return PURI_WRONG_ANSWER;
}

/* Long words, such as a grid's rows, are quoted from where they part. */
static void object_to_word(struct reader *output, struct text right, struct text given) {
    enum { SHOWN_WHOLE = 30 };
    size_t same = 0;
    if (right.length > SHOWN_WHOLE) {
        size_t shorter = right.length < given.length ? right.length : given.length;
        while (same + 1 < shorter && right.bytes[same] == given.bytes[same]) {
            same++;
        }
    }
    reader_fail(output, given.bytes + same, N_("expected %s, found %s"),
                quote(right.bytes + same, right.length - same).text,
                quote(given.bytes + same, given.length - same).text);
}

puri_status compare_words(struct text expected, struct text output, puri_error *error) {
    return compare_words_leniently(expected, output, NULL, NULL, error);
}

puri_status compare_words_leniently(struct text expected, struct text output,
                                    word_leniency *stands_for, const void *context,
                                    puri_error *error) {
    struct reader right = reader_open(expected, REACH_SOLVING, NULL);
    struct reader given = reader_open(output, REACH_SOLVING, NULL);
    while (reader_ok(&right) && reader_ok(&given) && !reader_is_exhausted(&right)) {
        struct text right_word = read_word(&right, "");
        if (reader_is_exhausted(&given)) {
            reader_fail(&given, given.end, N_("expected %s, found the end of the output"),
                        quote(right_word.bytes, right_word.length).text);
            break;
        }
        struct text given_word = read_word(&given, "");
        if (!same_text(given_word, right_word) &&
            !(stands_for && stands_for(context, given_word, right_word))) {
            object_to_word(&given, right_word, given_word);
        }
    }
    if (!reader_is_exhausted(&given)) {
        reader_fail(&given, given.at, N_("expected the end of the output, found %s"),
                    reader_found(&given, given.at).text);
    }
    return objection(&given, error);
}

/* The end of the longest accepted separator that begins at `at`. */
static const char *skip_separator(const char *at, const char *end) {
    at += at < end && *at == ' ';
    at += end - at > 1 && at[0] == '\r' && at[1] == '\n';
    return at + (at < end && *at == '\n');
}

bool has_accepted_layout(struct text output, puri_error *error) {
    struct reader reader = reader_open(output, REACH_CONTEST, NULL);
    const char *due = reader.at;
    while (reader_ok(&reader) && !reader_is_exhausted(&reader)) {
        if (reader.at != due && *due == '\n') {
            reader_fail(&reader, due, N_("expected the next word, found an empty line"));
        } else if (reader.at != due) {
            reader_fail(&reader, due, N_("expected the next word, found %s"),
                        reader_found(&reader, due).text);
        }
        reader.at = reader_word_end(&reader, reader.at);
        due = skip_separator(reader.at, reader.end);
    }
    return objection(&reader, error) == PURI_OK;
}
