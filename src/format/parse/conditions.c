/* Tells each item what depends on it: the counts that make it a size, and the conditions that a
 * generator must keep possible when it chooses a value. Those are the `require` lines, and what the
 * rest implies, such as that a simple graph has room for its edges. */
#include "format/parse/parser.h"
#include "memory/must.h"

enum { MOST_HIDDEN_TRIES = 100000 };
enum { MOST_CONDITIONS = 16 }; /* of one item; any others are only checked afterwards */

static bool depends_on(const struct expression *expression, const struct part *item) {
    if (!expression) {
        return false;
    }
    const struct aggregate *aggregate = expression->aggregate;
    return expression->part == item || depends_on(expression->left, item) ||
           depends_on(expression->right, item) ||
           (aggregate &&
            (item->feeds >> aggregate->number & 1 || depends_on(aggregate->argument, item)));
}

/* Steps through the items that an expression depends on, latest first. Start from NULL. */
static bool next_used(const struct parser *parser, const struct expression *expression,
                      struct part **item) {
    if (!expression || expression->operation == CONSTANT) {
        return false;
    }
    do {
        *item = *item ? (*item)->named_before : parser->last_named;
    } while (*item && !depends_on(expression, *item));
    return *item != NULL;
}

/* Whether every input that has the item goes on to the place. */
static bool is_sure_to_reach(const struct part *item, const struct part *place) {
    for (const struct part *part = place->parent; !is_inside(item, part); part = part->parent) {
        if (part->kind == PART_EITHER ||
            (part->kind == PART_REPEAT && part->count->range.low < 1)) {
            return false;
        }
    }
    return item->number <= place->number;
}

/* Gives the condition to each item of `users`. If `is_direct`, it goes on from those to what their
 * bounds and their numbers of repetitions depend on. */
static void attach(struct parser *parser, const struct expression *users, struct condition added,
                   bool is_direct) {
    for (struct part *item = NULL; next_used(parser, users, &item);) {
        size_t count = 0;
        for (const struct condition *had = item->conditions; had; had = had->next) {
            count += had->test == added.test ? MOST_CONDITIONS : 1;
        }
        if (count >= MOST_CONDITIONS || !is_sure_to_reach(item, added.place)) {
            continue;
        }
        added.next = item->conditions;
        item->conditions = must_copy(parser->arena, &added, 1, sizeof added);
        if (is_direct) {
            attach(parser, item->low, added, false);
            attach(parser, item->high, added, false);
            for (const struct part *loop = item->loop; item->feeds && loop; loop = loop->loop) {
                attach(parser, loop->count, added, false);
            }
        }
    }
}

/* Each earlier size in `limited` shares a limit with `later`. */
static void note_limit_partners(struct parser *parser, const struct expression *limited,
                                const struct part *later) {
    for (struct part *item = NULL; later->is_size && next_used(parser, limited, &item);) {
        if (item->is_size && item->number < later->number && item->loop == later->loop &&
            (!item->limit_partner || later->number < item->limit_partner->number)) {
            item->limit_partner = later;
        }
    }
}

static bool has_answer(const struct expression *expression) {
    return expression && (expression->operation == ANSWER || has_answer(expression->left) ||
                          has_answer(expression->right));
}

/* It is tested once the whole input has been read, when an item in a loop has only its last value.
 */
static void add_answer_test(struct parser *parser, const struct part *place,
                            const struct expression *test) {
    for (struct part *item = NULL; place->loop && next_used(parser, test, &item);) {
        if (item->loop) {
            parser->line = place->line;
            parse_error(
                parser, parser->line_start,
                N_("`answer` is all of the output, so it cannot be compared with what repeats"));
        }
    }
    const struct condition added = {test, place, parser->description->answer_tests};
    parser->description->answer_tests = must_copy(parser->arena, &added, 1, sizeof added);
}

static void add_condition(struct parser *parser, const struct part *place,
                          const struct expression *test) {
    if (test->operation == ARE_BOTH) {
        add_condition(parser, place, test->left);
        add_condition(parser, place, test->right);
    } else if (has_answer(test)) {
        add_answer_test(parser, place, test);
    } else if (test->range.high == 0) {
        parser->line = place->line;
        parse_error(parser, parser->line_start,
                    N_("this can never hold within the bounds above; check both"));
    } else if (test->range.low == 0) {
        parser->description->can_fail = true;
        attach(parser, test, (struct condition){test, place, NULL}, true);
        const bool is_limit = place->kind == PART_REQUIRE && test->right->operation == CONSTANT &&
                              (test->operation == IS_LESS || test->operation == IS_AT_MOST);
        for (struct part *item = NULL; is_limit && next_used(parser, test->left, &item);) {
            parser->description->limits_sizes |= item->is_size;
            note_limit_partners(parser, test->left, item);
        }
    }
}

static void add_at_most(struct parser *parser, const struct part *place,
                        const struct expression *less, const struct expression *more) {
    add_condition(parser, place, operate(parser, IS_AT_MOST, less, more));
}

static const struct expression *
plus_constant(struct parser *parser, const struct expression *expression, long long added) {
    return operate(parser, ADD, expression, constant(parser, added));
}

static bool varies_within(struct parser *parser, const struct expression *expression,
                          const struct part *loop) {
    struct part *latest = NULL;
    return next_used(parser, expression, &latest) && is_inside(latest, loop);
}

/* No fewer than the ways in which a part can come out, in terms of what comes before `loop`. */
static const struct expression *count_variants(struct parser *parser, const struct part *part,
                                               const struct part *loop) {
    const struct expression *all = constant(parser, 1);
    switch (part->kind) {
    case PART_NUMBER:
        all = operate(parser, SUBTRACT, part->high, part->low);
        return part->decimals != 0 || varies_within(parser, all, loop)
                   ? constant(parser, plus(minus(part->range.high, part->range.low), 1))
                   : plus_constant(parser, all, 1);
    case PART_CHOICE:
        return constant(parser, (long long)part->word_count);
    case PART_WORD:
        all = constant(parser, (long long)strlen(part->letters->list) + part->is_size);
        return part->initials || varies_within(parser, part->high, loop)
                   ? constant(parser, LLONG_MAX)
                   : operate(parser, POWER, all, part->high);
    case PART_LINE:
    case PART_BLOCK:
        for (const struct part *child = part->first; child; child = child->next) {
            all = all->nodes < MOST_NODES
                      ? operate(parser, MULTIPLY, all, count_variants(parser, child, loop))
                      : constant(parser, LLONG_MAX);
        }
        return all;
    default:
        return part->kind == PART_REQUIRE ? all : constant(parser, LLONG_MAX);
    }
}

static void add_graph_conditions(struct parser *parser, const struct part *loop) {
    const struct graph_rules *rules = loop->graph;
    const struct expression *others = plus_constant(parser, rules->vertices, -1);
    const struct expression *pairs =
        operate(parser, MULTIPLY, rules->vertices, rules->is_loopless ? others : rules->vertices);
    if (rules->is_connected && !rules->is_tree) {
        add_at_most(parser, loop, others, loop->count);
    }
    if (!rules->is_tree) {
        add_at_most(parser, loop, loop->count,
                    rules->is_simple
                        ? operate(parser, DIVIDE, pairs, constant(parser, 2 - rules->is_directed))
                        : operate(parser, MULTIPLY, pairs, constant(parser, LLONG_MAX)));
    }
}

static bool is_constant(const struct expression *fixed, size_t letter) {
    return fixed && fixed->range.low == (long long)letter;
}

static void add_grid_conditions(struct parser *parser, const struct part *grid) {
    const struct grid_rules *rules = grid->grid;
    long long marks = 0;
    for (size_t letter = 0; letter < LETTER_CODES; letter++) {
        const bool is_free =
            is_constant(rules->corners, letter) || is_constant(rules->border, letter);
        marks += is_free ? 0 : rules->least[letter];
        parser->description->can_fail |= rules->least[letter] != 0 && (is_free || rules->border);
    }
    const struct expression *sides[] = {rules->rows, rules->columns};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        add_at_most(parser, grid, constant(parser, 0), sides[i]);
        sides[i] = operate(parser, GREATER, plus_constant(parser, sides[i], rules->border ? -2 : 0),
                           constant(parser, 0));
    }
    marks += marks != 0 && rules->corners && !rules->border ? 2 : 0;
    add_at_most(parser, grid, constant(parser, marks),
                operate(parser, MULTIPLY, sides[0], sides[1]));
    const char *letter = grid->letters->list;
    while (rules->is_exact[(size_t)*letter]) {
        letter++;
    }
    parser->description->can_fail |= *letter == '\0' || (rules->corners && rules->border) ||
                                     rules->diagonal || rules->is_symmetric;
}

static void add_conditions(struct parser *parser, const struct part *part) {
    parser->description->can_fail |=
        part->kind == PART_UNTIL || part->kind == PART_EITHER || part->distinct || part->sorted ||
        part->rule != WORD_FREE || part->graph || part->has_separators || part->table ||
        part->is_hidden ||
        (part->kind == PART_WORD && (part->letters->has[' '] || part->range.low == 0));
    if (part->kind == PART_REQUIRE) {
        add_condition(parser, part, part->count);
    } else if (part->kind == PART_GRID) {
        add_grid_conditions(parser, part);
    } else if (part->kind == PART_REPEAT) {
        add_at_most(parser, part, constant(parser, 0), part->count);
    } else if (part->low && part->low != part->high && !is_vertex(part)) {
        add_at_most(parser, part, part->low, part->high);
    }
    /* M:1..10^6/N is such a limit too. */
    if (part->high && (part->high->operation == DIVIDE || part->high->operation == SUBTRACT)) {
        note_limit_partners(parser, part->high->right, part);
    }
    if (part->graph) {
        add_graph_conditions(parser, part);
    }
    const struct part *loop = is_loop(part) ? part : part->loop;
    if (part->distinct && loop->count && !is_vertex(part) &&
        (part == loop || is_sure_to_reach(loop->first, part))) {
        add_at_most(parser, loop, loop->count,
                    count_variants(parser, part == loop ? part->first : part, loop));
    }
}

static void mark_size(struct part *item, const struct expression *size, bool is_counted_off) {
    item->is_size |= item->kind == PART_NUMBER;
    item->is_measured |=
        item->is_hidden && is_counted_off && size->operation == VALUE && item->low != item->high;
    item->drives = item->is_hidden && size->operation != VALUE ? size : item->drives;
}

static void mark_side(const struct part *part) {
    const struct expression *down = part->grid ? part->grid->rows : NULL;
    const struct expression *across = part->grid ? part->grid->columns : NULL;
    if (is_table_row(part)) {
        down = part->loop->count;
        across = part->is_array ? part->count : part->high;
    }
    if (down && down->operation == VALUE && down->part == across->part) {
        down->part->is_side = true;
    }
}

/* From the last part back, so that the parts inside a loop are marked before the loop. */
static void mark_sizes(struct parser *parser, struct part *part) {
    for (struct part *item = NULL;
         part->kind == PART_REPEAT && next_used(parser, part->count, &item);) {
        mark_size(item, part->count, !part->graph || part->opening);
        item->counts_edges_of =
            part->graph && !part->graph->is_tree ? part->graph : item->counts_edges_of;
        item->counts_cases |= part->has_counts;
        item->counts_words |= part->has_sizes && !part->has_counts;
    }
    for (struct part *item = NULL;
         part->kind == PART_NUMBER && next_used(parser, part->high, &item);) {
        item->is_referenced = true;
    }
    const struct expression *sizes[] = {
        part->grid ? part->grid->rows : NULL, part->grid ? part->grid->columns : NULL,
        part->graph ? part->graph->vertices : NULL, part->kind == PART_WORD ? part->high : NULL,
        part->is_size ? part->low : NULL};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        for (struct part *item = NULL; next_used(parser, sizes[i], &item);) {
            mark_size(item, sizes[i], part->grid || (part->letters && !part->is_size));
            item->counts_vertices |= part->graph && sizes[i] == part->graph->vertices;
        }
    }
    mark_side(part);
    if (part->parent) {
        part->parent->has_sizes |= part->has_sizes || part->is_size;
        part->parent->has_counts |= part->has_counts || (part->is_size && part->kind != PART_WORD);
    }
}

/* The first of the longest words is taken for a text, and every other word for a pattern. */
static void mark_patterns(struct parser *parser) {
    const struct part *text = NULL;
    for (const struct part *word = parser->last_named; word; word = word->named_before) {
        text = word->kind == PART_WORD && (!text || word->range.high >= text->range.high) ? word
                                                                                          : text;
    }
    for (struct part *word = parser->last_named; text && word; word = word->named_before) {
        if (word->kind == PART_WORD && word != text && word->range.high > 1 &&
            word->letters->list[1] != '\0') {
            word->is_pattern = true;
            for (struct part *item = NULL; next_used(parser, word->high, &item);) {
                item->is_pattern |= item != text && !depends_on(text->high, item);
            }
        }
    }
}

static void list_parts(struct part **parts, struct part *part) {
    for (; part; part = part->next) {
        parts[part->number] = part;
        list_parts(parts, part->first);
    }
}

void derive_conditions(struct parser *parser) {
    struct description *description = parser->description;
    description->parts = must_take(parser->arena, description->part_count, sizeof(struct part *));
    list_parts(description->parts, description->root);
    for (size_t i = description->part_count; i-- != 0;) {
        mark_sizes(parser, description->parts[i]);
    }
    mark_patterns(parser);
    long long tries = 1;
    for (size_t i = 0; i < description->part_count; i++) {
        const struct part *part = description->parts[i];
        add_conditions(parser, part);
        tries = times(tries, part->is_hidden ? greater(tries_for(part), 2) : 1);
        if (tries > MOST_HIDDEN_TRIES) {
            parser->line = part->line;
            parse_error(parser, parser->line_start,
                        N_("the values after `let` have too many combinations; for a multiple, "
                           "`require` a remainder of 0"));
        }
    }
}
