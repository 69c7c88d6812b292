/* Estimates the length of an input, so that its sizes can be kept within a budget. */
#include "format/generate/generator.h"
#include "format/parse/numeral.h"

static long long longest_spelling(const struct part *item) {
    size_t longest = 0;
    for (size_t i = 0; i < item->word_count; i++) {
        longest = strlen(item->words[i]) > longest ? strlen(item->words[i]) : longest;
    }
    return item->words ? (long long)longest
                       : greater((long long)strlen(numeral(item->range.low, item->decimals).text),
                                 (long long)strlen(numeral(item->range.high, item->decimals).text));
}

static struct range at_least(struct range range, long long least) {
    return combine(GREATER, range, just(least));
}

struct range bytes_of(struct walk *walk, const struct part *part,
                      const struct lookahead *lookahead) {
    walk->work += 4 + part->word_count;
    if (part->kind == PART_WORD) {
        struct range lengths = {estimate(walk, part->low, lookahead).low,
                                estimate(walk, part->high, lookahead).high};
        return combine(ADD, at_least(lengths, 0), just(1));
    }
    if (part->kind == PART_GRID) {
        struct range row =
            combine(MULTIPLY, at_least(estimate(walk, part->grid->columns, lookahead), 1),
                    just(1 + part->grid->is_spaced));
        return combine(MULTIPLY, combine(ADD, row, just(!part->grid->is_spaced)),
                       at_least(estimate(walk, part->grid->rows, lookahead), 0));
    }
    if (part->kind <= PART_CHOICE) {
        return just(longest_spelling(part) + 1);
    }
    struct range all = just(0);
    for (const struct part *child = part->first; child; child = child->next) {
        all = combine(part->kind == PART_EITHER ? GREATER : ADD, all,
                      bytes_of(walk, child, lookahead));
    }
    /* Nothing bounds an `until`, so it takes only what is left of the budget. */
    return part->kind == PART_REPEAT
               ? combine(MULTIPLY, at_least(all, 1), estimate_repetitions(walk, part, lookahead))
               : all;
}

long long least_bytes_after(struct walk *walk, const struct part *part,
                            const struct lookahead *lookahead) {
    long long least = 0;
    for (; part->parent && !is_loop(part->parent); part = part->parent) {
        for (const struct part *next = part->next; next && part->parent->kind != PART_EITHER;
             next = next->next) {
            least = plus(least, bytes_of(walk, next, lookahead).low);
        }
    }
    return least;
}
