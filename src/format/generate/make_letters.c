/* Spells words, and makes a word or a grid that meets its conditions. */
#include "base/sizes.h"
#include "format/generate/generator.h"
#include "format/write/spelling.h"
#include "memory/must.h"

enum { TRIES = 20, LARGEST_WITH_MOTIF = 300 };

/* Perhaps changes a letter, or swaps two neighbours, which keeps every count right, as in ([)]. */
static void add_flaw(struct generator *generator, const char *list, char *word, size_t length) {
    const uint64_t flaw = choose(generator, 4);
    size_t at = (size_t)choose(generator, length - 1);
    if (flaw == 0) {
        word[at] = list[choose(generator, strlen(list) - 1)];
    } else if (flaw <= 2 && length > 1) {
        at = smaller(at, length - 2);
        while (at != 0 && word[at] == word[at + 1]) {
            at--;
        }
        const char first = word[at];
        word[at] = word[at + 1];
        word[at + 1] = first;
    }
}

/* In some small inputs the words share a short motif, as a text and a pattern do. */
static bool has_motif(const struct generator *generator, const struct part *item) {
    return !item->grid && !generator->options.tiny_width && !generator->is_relaxed &&
           generator->options.strategy.window != WINDOW_WHOLE &&
           generator->size <= LARGEST_WITH_MOTIF && generator->shared.place / 8 % 3 == 0 &&
           item->rule != WORD_BALANCED && item->rule != WORD_INFIX && !is_table_row(item);
}

static size_t motif_length(const struct generator *generator) {
    return (size_t[]){2, 2, 3, 4, 5, 5, 6, 7}[generator->shared.place >> 32 & 7];
}

/* The motif comes first. More of it follows, whole or in part, and overlaps or nests. */
static void weave(struct generator *generator, const char *list, char *word, size_t length) {
    const size_t period = motif_length(generator);
    const uint64_t bits = generator->shared.place >> 35;
    const bool nests = choose(generator, 2) == 0;
    for (size_t at = 0; at < length;) {
        const size_t first = at == 0 || nests ? 0 : (size_t)choose(generator, period - 1);
        const size_t most = period - first;
        const bool is_cut = at != 0 && choose(generator, 3) == 0;
        const size_t count =
            smaller(is_cut ? 1 + (size_t)choose(generator, most - 1) : most, length - at);
        const size_t moved = nests ? (size_t)choose(generator, smaller(at, period)) : 0;
        char *place = word + at - moved;
        memmove(place + count, place, moved);
        for (size_t i = 0; i < count; i++) {
            place[i] = list[(bits >> (first + i) & 1) % strlen(list)];
        }
        at += count;
    }
}

/* A text and a pattern that make a plain search slow. They are aaaabbbb and ab, or else
 * aaaaaaaa and aabaa or aaaaa. */
static void spell_match(struct generator *generator, const struct part *item, char *word,
                        size_t length) {
    const char *list = item->letters->list;
    const enum link link = generator->options.strategy.link;
    const size_t middle = item->is_pattern && link == LINK_NESTED_WORD ? 1 : length / 2;
    for (size_t i = 0; i < length; i++) {
        const bool differs = link == LINK_NESTED_WORD
                                 ? i >= middle
                                 : link == LINK_NEAR_MATCH && item->is_pattern && i == middle;
        word[i] = list[differs && list[1] != '\0'];
    }
}

/* Among dozens of letters a space would be rare, and it is where programs split a line. */
static void add_spaces(struct generator *generator, const struct part *item, char *word,
                       size_t length) {
    const bool is_spaced = item->letters->has[' '] && !generator->options.tiny_width &&
                           generator->options.strategy.window != WINDOW_WHOLE &&
                           choose(generator, 1);
    for (size_t i = 0; is_spaced && i < length; i++) {
        word[i] = (char)(choose(generator, 3) == 0 ? ' ' : word[i]);
    }
}

static void remove_spare_spaces(const struct part *item, char *word, size_t length) {
    const char *list = item->letters->list;
    const char solid = list[list[0] == ' ' && list[1] != '\0'];
    for (size_t i = 1; item->rule == WORD_SINGLE && i < length; i++) {
        word[i] = (char)(word[i] == ' ' && word[i - 1] == ' ' ? solid : word[i]);
    }
    if (item->is_trimmed) {
        word[0] = (char)(word[0] == ' ' ? solid : word[0]);
        word[length - 1] = (char)(word[length - 1] == ' ' ? solid : word[length - 1]);
    }
}

static void spell_word(struct generator *generator, const struct part *item, char *word,
                       size_t length, struct arena *arena) {
    const char *list = item->letters->list;
    const struct range letters = {0, (long long)strlen(list) - 1};
    generator->distributions[item->number].is_drawn &= random_percent(generator->random, 30);
    struct distribution *distribution = distribution_of(generator, item);
    const char *row = is_table_row(item) ? table_row(generator, item, list, length) : NULL;
    if (has_motif(generator, item)) {
        weave(generator, list, word, length);
    } else if (item->rule == WORD_INFIX) {
        spell_infix(generator, item, word, length);
    } else if (item->rule == WORD_BALANCED ||
               (distribution->pattern == PATTERN_BALANCED && !generator->is_relaxed)) {
        spell_balanced(generator, item, word, length, arena);
        if (item->rule != WORD_BALANCED) {
            add_flaw(generator, list, word, length);
        }
    } else if (generator->options.strategy.link >= LINK_NESTED_WORD && !generator->is_relaxed) {
        spell_match(generator, item, word, length);
    } else {
        for (size_t i = 0; i < length; i++) {
            word[i] = *(row ? row + i
                            : list + draw_value(generator, distribution, letters, (long long)i,
                                                (long long)length));
        }
        add_spaces(generator, item, word, length);
    }
    if (item->initials && !item->initials->has[(size_t)word[0]]) {
        word[0] = item->initials->list[choose(generator, strlen(item->initials->list) - 1)];
    }
    if (item->rule == WORD_UNIQUE) {
        remove_repeats(item, word, length);
    }
    remove_spare_spaces(item, word, length);
}

static bool draw_length(struct generator *generator, const struct part *item, long long *length) {
    struct range bounds = walk_bounds(&generator->walk, item);
    bounds.low = greater(bounds.low, item->rule == WORD_INFIX);
    if (item->rule == WORD_UNIQUE) {
        bounds.high =
            lesser(bounds.high, (long long)strlen(item->letters->list) + (item->initials != NULL));
    }
    if (bounds.low > bounds.high) {
        return false;
    }
    *length = item->is_size ? draw_size(generator, item, bounds) : bounds.low;
    if (has_motif(generator, item) && generator->has_word && choose(generator, 3) != 0) {
        *length = clamped((long long)motif_length(generator), (struct range){bounds.low, *length});
    }
    const bool prefers_balance =
        item->rule == WORD_FREE && generator->options.strategy.pattern == PATTERN_BALANCED;
    if (!suits_parity(item, prefers_balance ? WORD_BALANCED : item->rule, *length)) {
        *length = clamped(*length > bounds.low ? *length - 1 : *length + 1, bounds);
    }
    return fit_value(generator, item, bounds, length);
}

static bool try_letters(struct generator *generator, const struct part *item, struct arena *arena) {
    long long rows = item->grid ? evaluate(&generator->walk, item->grid->rows) : 1;
    long long columns = item->grid ? evaluate(&generator->walk, item->grid->columns) : 0;
    if ((!item->grid && !draw_length(generator, item, &columns)) || rows < 0 || columns < 0 ||
        times(rows, plus(columns, 1)) > LONGEST_INPUT - (long long)generator->out->length) {
        return false;
    }
    const size_t area = (size_t)(rows * columns);
    generator->longest_loop = larger(generator->longest_loop, area);
    generator->walk.work += 20 + 2 * area;
    if (!has_work_left(generator)) {
        return false;
    }
    char *letters = item->grid && area != 0
                        ? draw_grid(generator, item, (size_t)rows, (size_t)columns, arena)
                        : must_take(arena, area, 1);
    if (!item->grid && area != 0) {
        spell_word(generator, item, letters, area, arena);
    }

    if (!record_letters(generator, item, letters, area)) {
        return false;
    }
    if (item->grid) {
        put_grid(generator->out, item, letters, (size_t)rows, (size_t)columns);
    } else {
        put_word(generator->out, &generator->walk, item, (struct text){letters, area});
        generator->has_word = true;
    }
    return true;
}

bool make_letters(struct generator *generator, const struct part *item) {
    const bool was_relaxed = generator->is_relaxed;
    bool is_made = false;
    for (int tries = generator->options.odometer ? 1 : TRIES;
         !is_made && tries != 0 && has_work_left(generator); tries--) {
        SCOPED(arena) arena = {0};
        is_made = try_letters(generator, item, &arena);
        generator->is_relaxed = true;
    }
    generator->is_relaxed = was_relaxed;
    return is_made;
}
