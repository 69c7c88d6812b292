#include "language/edits/proposals.h"

#include "language/edits/outline_reader.h"
#include "memory/hash_table.h"
#include "text/text_lines.h"

#include <stdlib.h>

/* Past these a search would not get far in its seconds. */
enum { MOST_EDITS = 8000, MOST_LIKE_PLACES = 12 };
enum { ON_SUSPECT_LINE = -15, ON_READING_LINE = 8, AT_LIKE_PLACES = 8 };

enum likeness { ANYWHERE, ON_ONE_LINE, BETWEEN_LIKE_TOKENS, LIKENESS_COUNT };

static long long key_of(const struct outline *outline, const struct change *change,
                        enum likeness likeness) {
    const struct token *first = &outline->tokens[change->first];
    const long long key = hash_with(hash_of(text_between(outline, change->first, change->end)),
                                    hash_of(text_of(change->text)));
    const long long around =
        hash_with(hash_of(first[-1].text), hash_of(outline->tokens[change->end].text));
    return hash_with(key, likeness == ANYWHERE      ? 0
                          : likeness == ON_ONE_LINE ? (long long)first->line
                                                    : around);
}

/* A mistake is often copied. The edits of each key are chained, from the last one back. */
static void propose_like_places(struct edits *edits, size_t singles, enum likeness likeness) {
    SCOPED(hash_table) lasts = {0};
    size_t *earlier = must_take(&edits->arena, singles + 1, sizeof *earlier);
    bool *has_later = must_take(&edits->arena, singles + 1, sizeof *has_later);
    for (size_t i = 0; i < singles; i++) {
        const struct edit *edit = &edits->items[i];
        size_t *last = hash_table_at(&lasts, key_of(&edits->outline, edit->changes, likeness));
        if (edit->cost < LONG_SHOT && edit->change_count == 1 &&
            edit->changes->first != edit->changes->end &&
            (*last == 0 || edits->items[*last - 1].changes->to <= edit->changes->from)) {
            has_later[*last] = true;
            earlier[i + 1] = *last;
            *last = i + 1;
        }
    }
    for (size_t last = 1; last <= singles; last++) {
        struct change changes[MOST_LIKE_PLACES];
        size_t count = 0;
        size_t next = last;
        for (; next != 0 && count < MOST_LIKE_PLACES && !has_later[last]; next = earlier[next]) {
            changes[count++] = *edits->items[next - 1].changes;
        }
        if (next == 0 && count > 1) {
            propose_changes(edits, edits->items[last - 1].cost + AT_LIKE_PLACES + (int)count,
                            changes, count);
        }
    }
}

static void weigh_places(struct edits *edits) {
    const struct outline *outline = &edits->outline;
    int *costs = must_take(&edits->arena, outline->tokens[outline->count].line + 1, sizeof *costs);
    for (size_t at = 0; at < outline->count; at++) {
        const size_t line = outline->tokens[at].line;
        if (line == edits->clues.line) {
            costs[line] = ON_SUSPECT_LINE;
        } else if (is_at(outline, at, "input scanf cin nextInt nextToken readLine readFileSync")) {
            costs[line] = ON_READING_LINE;
        }
    }
    for (struct edit *edit = edits->items; edit < edits->items + edits->count; edit++) {
        const int cost = edit->cost + costs[outline->tokens[edit->changes->first].line];
        edit->cost = edit->cost >= LONG_SHOT && cost < LONG_SHOT ? LONG_SHOT : cost;
        bool needs_build = false;
        for (size_t i = 0; i < edit->change_count && outline->dialect & TYPED; i++) {
            needs_build |= slot_of(outline, &edit->changes[i]) == SIZE_MAX;
        }
        edit->cost += needs_build ? FOR_A_BUILD : 0;
    }
}

static int compare_edits(const void *one, const void *other) {
    const struct edit *first = one;
    const struct edit *second = other;
    return first->cost != second->cost ? first->cost - second->cost
                                       : (int)first->order - (int)second->order;
}

static void sort_without_repeats(struct edits *edits) {
    SCOPED(hash_table) seen = {0};
    SCOPED(writer) source = {0};
    size_t kept = 0;
    (*hash_table_at(&seen, hash_of(edits->outline.source)))++;
    if (edits->count != 0) {
        qsort(edits->items, edits->count, sizeof *edits->items, compare_edits);
    }
    for (size_t i = 0; i < edits->count && kept < MOST_EDITS; i++) {
        source.length = 0;
        write_edited(&source, edits, &edits->items[i]);
        if ((*hash_table_at(&seen, hash_of(must_text(&source))))++ == 0) {
            edits->items[kept++] = edits->items[i];
        }
    }
    edits->count = kept;
}

/* A large number that follows a %, or a name that does and says as much. Failing that, a usual one
 * that would give the answer. */
static struct text modulus_of(const struct outline *outline, const struct clues *clues) {
    for (size_t at = 0; at < outline->count; at++) {
        const struct token *next = &outline->tokens[at + 1];
        if (is_at(outline, at, "% %=") &&
            (next->kind == TOKEN_NUMBER ? next->text.length > 3
                                        : is_token_among(next, "MOD mod Mod M p P DIV div"))) {
            return next->text;
        }
    }
    struct text usual =
        text_of("1000000007 1000000009 1000000000 998244353 1000000 15746 10007 9901");
    struct text each = {0};
    while (is_integer(clues->found) && is_integer(clues->expected) &&
           (each = take_word(&usual)).length != 0 &&
           strtoll(clues->found.bytes, NULL, 10) % strtoll(each.bytes, NULL, 10) !=
               strtoll(clues->expected.bytes, NULL, 10)) {
    }
    return each;
}

static void fill_from_clues(struct edits *edits) {
    const struct clues *clues = &edits->clues;
    struct text *of = edits->holes.of;
    const size_t decimals = text_after(clues->expected, ".").length;
    of['M'] = modulus_of(&edits->outline, clues);
    of['D'] = text_of(decimals != 0 ? must_format(&edits->arena, "%zu", decimals) : "");
    of['F'] = is_integer(clues->found) ? clues->found : text_of("");
    if (is_safe_in_string(clues->expected)) {
        of['E'] = is_integer(clues->expected)
                      ? clues->expected
                      : text_of(must_format(&edits->arena, "\"%s\"",
                                            must_string(&edits->arena, clues->expected)));
    }
    of['A'] = clues->found.length == 0 ? of['E'] : text_of("");
}

void edits_list(struct edits *edits, const struct toolchain *toolchain, struct text source,
                struct clues clues) {
    *edits = (struct edits){.clues = clues};
    const struct outline *outline = &edits->outline;
    edits->outline = outline_read(toolchain, source, &edits->arena);
    fill_from_clues(edits);
    propose_rewrites(edits);
    const struct {
        proposer *propose;
        size_t places;
    } kinds[] = {{propose_sisters, outline->count},
                 {propose_variables, outline->count},
                 {propose_numbers, outline->count},
                 {propose_strings, outline->count},
                 {propose_removal, outline->statement_count},
                 {propose_moves, outline->statement_count},
                 {propose_wider_type, outline->statement_count},
                 {propose_additions, outline->gap_count},
                 {propose_larger_array, outline->variable_count},
                 {propose_first_value, outline->variable_count}};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (size_t at = 0; at < kinds[kind].places; at++) {
            kinds[kind].propose(edits, at);
        }
    }
    const size_t singles = edits->count;
    for (enum likeness likeness = ANYWHERE; likeness < LIKENESS_COUNT; likeness++) {
        propose_like_places(edits, singles, likeness);
    }
    propose_wider_types(edits);
    weigh_places(edits);
    sort_without_repeats(edits);
}
