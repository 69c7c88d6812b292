/* Edits to the letters of words and grids that leave their lengths alone. */
#include "format/shrink/shrinker.h"

enum { MOST_ALTERNATIVES = 3, LONGEST_REARRANGED = 400 };

/* A counted mark is simplest, so that it is simpler for one to come earlier. */
unsigned letter_rank(const struct part *item, char letter) {
    const char *found = strchr(item->letters->list, letter);
    unsigned rank = found ? (unsigned)(found - item->letters->list) : LETTER_CODES;
    if (item->grid && item->grid->is_exact[(size_t)letter]) {
        return rank;
    }
    return LETTER_CODES + (letter == '.' && item->grid ? 0 : 1 + rank);
}

static bool is_mark(const struct part *item, char letter) {
    return item->grid && item->grid->is_exact[(size_t)letter];
}

/* The simplest letter that is no mark, then the next, and so on; NUL after the last. */
static char filler(const struct part *item, size_t index) {
    const char *dot = item->grid && !is_mark(item, '.') ? strchr(item->letters->list, '.') : NULL;
    if (dot && index-- == 0) {
        return '.';
    }
    const char *letter = item->letters->list;
    while (*letter != '\0' && (letter == dot || is_mark(item, *letter) || index-- != 0)) {
        letter++;
    }
    return *letter;
}

static bool can_become(const struct part *item, char letter, char simpler) {
    return simpler != '\0' && letter_rank(item, simpler) < letter_rank(item, letter);
}

static bool offer_clearing(struct shrinker *shrinker, const struct node *node) {
    char *letters = letters_of(&shrinker->tree, node);
    const char simplest = filler(node->part, 0);
    size_t count = 0;
    for (size_t i = 0; i < area_of(node); i++) {
        count += can_become(node->part, letters[i], simplest);
    }
    struct span span = {0, count};
    if (count == 0 || !(shrink_once(shrinker) || shrink_span(shrinker, count, &span))) {
        return false;
    }
    for (size_t i = 0, seen = 0; i < area_of(node); i++) {
        if (can_become(node->part, letters[i], simplest) && seen++ - span.first < span.count) {
            letters[i] = simplest;
        }
    }
    return true;
}

/* One letter becomes another throughout the input, or the two change places. */
static bool offer_renaming(struct shrinker *shrinker, const struct part *item) {
    struct writer *all = &shrinker->tree.letters;
    for (const char *letter = item->letters->list; *letter != '\0' && all->length != 0; letter++) {
        bool is_used = memchr(all->buffer, *letter, all->length);
        for (size_t i = 0; is_used && i < 2 * MOST_ALTERNATIVES; i++) {
            const char simpler = filler(item, i / 2);
            if (!can_become(item, *letter, simpler) || !shrink_once(shrinker)) {
                continue;
            }
            for (char *at = all->buffer; at != all->buffer + all->length; at++) {
                *at = (char)(*at == *letter                 ? simpler
                             : *at == simpler && i % 2 == 1 ? *letter
                                                            : *at);
            }
            return true;
        }
    }
    return false;
}

/* A letter becomes a simpler one, or changes places with a less simple one above or before it. */
static bool offer_single(struct shrinker *shrinker, const struct node *node) {
    const struct part *item = node->part;
    char *letters = letters_of(&shrinker->tree, node);
    const char others[] = {filler(item, 1), filler(item, 2)};
    for (size_t i = 0; i < area_of(node); i++) {
        const char letter = letters[i];
        for (size_t other = 0; other < COUNT_OF(others); other++) {
            if (can_become(item, letter, others[other]) && shrink_once(shrinker)) {
                letters[i] = others[other];
                return true;
            }
        }
        const size_t distances[] = {i >= node->columns ? node->columns : 0, i % node->columns != 0};
        bool may_move = area_of(node) <= LONGEST_REARRANGED || is_mark(item, letter);
        for (size_t way = 0; may_move && way < COUNT_OF(distances); way++) {
            char *earlier = &letters[i - distances[way]];
            if (can_become(item, *earlier, letter) && shrink_once(shrinker)) {
                letters[i] = *earlier;
                *earlier = letter;
                return true;
            }
        }
    }
    return false;
}

static bool offer_to_each(struct shrinker *shrinker,
                          bool (*offer)(struct shrinker *, const struct node *)) {
    for (size_t i = 0; i < shrinker->tree.count; i++) {
        if (shrinker->tree.nodes[i].part->letters && offer(shrinker, &shrinker->tree.nodes[i])) {
            return true;
        }
    }
    return false;
}

bool offer_letters(struct shrinker *shrinker) {
    if (offer_to_each(shrinker, offer_clearing)) {
        return true;
    }
    for (size_t i = 0; i < shrinker->description->part_count; i++) {
        const struct part *item = shrinker->description->parts[i];
        if (item->letters && offer_renaming(shrinker, item)) {
            return true;
        }
    }
    return offer_to_each(shrinker, offer_single);
}
