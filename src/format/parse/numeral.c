#include "format/parse/numeral.h"

#include <stdio.h>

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

struct numeral spelling_of(const struct part *item, long long value) {
    struct numeral spelt = numeral(value, item->decimals);
    const struct graph_rules *tree =
        is_vertex(item) && item->loop->graph->no_child ? item->loop->graph : NULL;
    if (tree && value < !tree->is_from_zero) {
        snprintf(spelt.text, sizeof spelt.text, "%s", tree->no_child);
    } else if (tree && tree->has_letters) {
        snprintf(spelt.text, sizeof spelt.text, "%c", (char)('A' + value - 1));
    }
    return spelt;
}

long long word_value(struct text word) {
    long long value = 0;
    return parse_number(word, 0, true, &value) ? value : hash_of(word);
}
