#include "judge/symptoms.h"

#include "base/compare.h"
#include "base/utf8.h"
#include "judge/comparison.h"
#include "judge/probes.h"
#include "text/text_lines.h"

enum { BYTE_VALUES = 256, LAST_CODE = 0xFFFF, DIGITS_OF_32_BITS = 10 };

struct integer {
    bool is_one;
    uint32_t low_bits;
    bool fits_32_bits; /* signed or not */
};

static struct integer integer_in(struct text word) {
    const size_t sign = word.length != 0 && word.bytes[0] == '-';
    uint64_t value = 0;
    for (size_t i = sign; i < word.length; i++) {
        if (!is_digit(word.bytes[i])) {
            return (struct integer){0};
        }
        value = 10 * value + (uint64_t)(word.bytes[i] - '0');
    }
    const uint64_t most = sign ? UINT64_C(1) << 31 : UINT32_MAX;
    return (struct integer){word.length > sign, (uint32_t)(sign ? 0 - value : value),
                            word.length - sign <= DIGITS_OF_32_BITS && value <= most};
}

/* A program prints 0 or -1 for many reasons, and a long row of digits may have lost its zeros. */
static bool is_wrapped(const void *context, struct text given, struct text right) {
    (void)context;
    const struct integer said = integer_in(given);
    const struct integer due = integer_in(right);
    return said.is_one && due.is_one && said.fits_32_bits && said.low_bits == due.low_bits &&
           said.low_bits != 0 && !same_text(given, text_of("-1")) &&
           right.length >= DIGITS_OF_32_BITS && right.bytes[0] != '0' && given.bytes[0] != '0';
}

static bool is_run_together(struct text expected, struct text output) {
    struct text rest = take_word(&output);
    for (struct text word; (word = take_word(&expected)).length != 0;) {
        if (word.length > rest.length || !same_text(word, (struct text){rest.bytes, word.length})) {
            return false;
        }
        rest = (struct text){rest.bytes + word.length, rest.length - word.length};
        rest = rest.length != 0 ? rest : take_word(&output);
    }
    return rest.length == 0;
}

/* Each character stands for the next number, or is a blank between two. */
static bool is_printed_as_characters(struct text expected, struct text output) {
    struct text word = take_word(&expected);
    const bool has_any = word.length != 0;
    for (size_t at = 0; at < output.length;) {
        const struct character next = utf8_decode(output.bytes + at, output.length - at);
        const struct integer due = integer_in(word);
        if (due.is_one && (due.low_bits & LAST_CODE) == next.code) {
            word = take_word(&expected);
        } else if (next.code != ' ' && next.code != '\n') {
            return false;
        }
        at += next.length;
    }
    return has_any && word.length == 0;
}

static bool has_extra_lines(struct text expected, struct text output) {
    const bool has_any = expected.length != 0;
    struct text wanted = expected;
    while (output.length != 0 && expected.length != 0) {
        if (same_words(take_line(&wanted), take_line(&output))) {
            expected = wanted;
        }
        wanted = expected;
    }
    return has_any && expected.length == 0;
}

static bool is_reordered(struct text expected, struct text output) {
    size_t due[BYTE_VALUES] = {0};
    size_t given[BYTE_VALUES] = {0};
    for (size_t i = 0; i < expected.length; i++) {
        due[(unsigned char)expected.bytes[i]]++;
    }
    for (size_t i = 0; i < output.length; i++) {
        given[(unsigned char)output.bytes[i]]++;
    }
    return memcmp(due + '!', given + '!', (BYTE_VALUES - '!') * sizeof *due) == 0;
}

unsigned symptoms_of(struct text expected, struct text output) {
    static const struct comparison BLIND_TO_CASE = {.ignores_case = true};
    puri_error unused;
    if (compare_words(expected, output, &unused) == PURI_OK) {
        return SYMPTOM_REORDERED; /* only its blanks are out of place */
    }
    const bool wraps =
        compare_words_leniently(expected, output, is_wrapped, NULL, &unused) == PURI_OK;
    const bool is_of_case = compare_by(&BLIND_TO_CASE, expected, output, &unused) == PURI_OK;
    return (wraps ? SYMPTOM_WRAPPED : 0U) | (is_of_case ? SYMPTOM_LETTER_CASE : 0U) |
           (is_run_together(expected, output) ? SYMPTOM_RUN_TOGETHER : 0U) |
           (is_printed_as_characters(expected, output) ? SYMPTOM_CHARACTER : 0U) |
           (has_extra_lines(expected, output) ? SYMPTOM_EXTRA_LINES : 0U) |
           (is_reordered(expected, output) ? SYMPTOM_REORDERED : 0U);
}
