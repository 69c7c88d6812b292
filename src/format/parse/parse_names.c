/* A name stands for the latest item that has it. The blocks of an `either` do not see each other's
 * names, and after its end a name that several have stands for whichever came. */
#include "format/parse/parser.h"
#include "text/edit_distance.h"

static bool is_in_other_block(const struct parser *parser, const struct part *item) {
    for (const struct part *part = parser->open; part->parent; part = part->parent) {
        if (is_inside(item, part->parent) && !is_inside(item, part)) {
            return part->parent->kind == PART_EITHER;
        }
    }
    return false;
}

void declare(struct parser *parser, struct part *item, struct text name) {
    item->name = must_string(parser->arena, name);
    struct part *twin = parser->last_named;
    while (twin && strcmp(twin->name, item->name) != 0) {
        twin = twin->named_before;
    }
    if (twin && twin->kind == item->kind && twin->decimals == item->decimals &&
        is_in_other_block(parser, twin)) {
        item->slot = twin->slot;
        item->range = (struct range){lesser(item->range.low, twin->range.low),
                                     greater(item->range.high, twin->range.high)};
    }
    item->named_before = parser->last_named;
    parser->last_named = item;
}

struct part *find_name(const struct parser *parser, struct text name) {
    struct part *item = parser->last_named;
    while (item && (!same_text(text_of(item->name), name) || is_in_other_block(parser, item))) {
        item = item->named_before;
    }
    return item;
}

void report_unknown_name(struct parser *parser, struct text name) {
    const char *typed = must_string(parser->arena, name);
    const char *nearest = NULL;
    size_t least = SIZE_MAX;
    for (const struct part *item = parser->last_named; item; item = item->named_before) {
        size_t distance = edit_distance(typed, item->name);
        if (distance <= least && !is_in_other_block(parser, item)) {
            least = distance;
            nearest = item->name;
        }
    }
    if (nearest) {
        parse_error(parser, name.bytes, N_("no earlier item is called %s; did you mean %s?"),
                    quote_string(typed).text, quote_string(nearest).text);
    } else {
        parse_error(parser, name.bytes,
                    N_("no earlier item is called %s; give it first, in the form N:1..100"),
                    quote_string(typed).text);
    }
}

const char *nearest_word(struct parser *parser, struct text typed, const char *const *words) {
    const char *nearest = NULL;
    size_t least = typed.length > 4 ? 3 : typed.length / 2 + (typed.length == 3);
    for (const char *string = must_string(parser->arena, typed); *words; words++) {
        size_t distance = edit_distance(string, *words);
        if (distance < least) {
            least = distance;
            nearest = *words;
        }
    }
    return nearest;
}
