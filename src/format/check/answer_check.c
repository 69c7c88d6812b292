#include "format/check/answer_check.h"

#include "format/check/read_input.h"
#include "format/parse/numeral.h"

enum { SHORT_PATH = 1000 };

static size_t digits_from(struct text word, size_t at) {
    while (at < word.length && is_digit(word.bytes[at])) {
        at++;
    }
    return at;
}

/* A real number is the range between the whole ones around it. One past 64 bits is
 * ANY_NUMBER. False for a word. */
static bool number_in(struct text word, struct range *number) {
    const bool is_negative = *word.bytes == '-';
    const size_t point = digits_from(word, is_negative);
    const size_t end =
        point < word.length && word.bytes[point] == '.' ? digits_from(word, point + 1) : point;
    bool has_fraction = false;
    for (size_t at = point + 1; at < end; at++) {
        has_fraction |= word.bytes[at] != '0';
    }
    long long whole = 0;
    *number = parse_number((struct text){word.bytes, point}, 0, false, &whole)
                  ? (struct range){minus(whole, has_fraction && is_negative),
                                   plus(whole, has_fraction && !is_negative)}
                  : ANY_NUMBER;
    return point != is_negative && end == word.length;
}

/* The words and numbers that programs take for infinity, with a short path added or taken off. */
static bool is_infinite(struct text word) {
    static const char *const WORDS[] = {"inf", "-inf", "INF", "Infinity", "nan", "-nan", "None"};
    static const long long NUMBERS[] = {987654321,          1000000000,  0x3f3f3f3f,
                                        INT32_MAX,          10000000000, 1000000000000000000,
                                        0x3f3f3f3f3f3f3f3f, LLONG_MAX};
    struct range number;
    bool is = false;
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        is |= same_text(word, text_of(WORDS[i]));
    }
    for (size_t i = 0; i < COUNT_OF(NUMBERS) && number_in(word, &number); i++) {
        const long long gap = minus(greater(number.low, minus(0, number.low)), NUMBERS[i]);
        is |= is_single(number) && gap > -SHORT_PATH && gap < SHORT_PATH;
    }
    return is;
}

static bool meets_tests(struct walk *walk, struct text word) {
    struct range number;
    const bool is_number = number_in(word, &number);
    walk->answer = is_number ? number : just(word_value(word));
    for (const struct condition *each = walk->description->answer_tests; each; each = each->next) {
        const enum operation test = each->test->operation;
        const bool is_equality = test == IS_EQUAL || test == IS_UNEQUAL;
        const bool is_too_long = width_of(walk->answer) == UINT64_MAX;
        if (is_too_long ? test != IS_UNEQUAL
                        : (is_number || is_equality) && !evaluate(walk, each->test)) {
            return false;
        }
    }
    return true;
}

static bool rules_out_infinity(struct walk *walk) {
    walk->answer = just(word_value(text_of("inf")));
    const struct condition *each = walk->description->answer_tests;
    while (each && (each->test->operation != IS_UNEQUAL || evaluate(walk, each->test))) {
        each = each->next;
    }
    return each != NULL;
}

bool is_answer_allowed(const struct description *description, struct text input,
                       struct text answer) {
    struct walk walk;
    bool is_allowed = true;
    const bool is_legal = walk_through(description, input, &walk);
    for (size_t at = 0, start = 0; is_legal && is_allowed && at <= answer.length; at++) {
        if (at == answer.length || is_blank(answer.bytes[at]) ||
            (description->is_function && strchr("[],\"", answer.bytes[at]))) {
            const struct text word = {answer.bytes + start, at - start};
            is_allowed = at == start || (meets_tests(&walk, word) &&
                                         !(is_infinite(word) && rules_out_infinity(&walk)));
            start = at + 1;
        }
    }
    walk_close(&walk);
    return is_allowed;
}
