/* Tells each item what depends on it: the counts that make it a size, and the conditions that a
 * generator must keep possible when it chooses a value. Those are the `require` lines, and what the
 * rest implies, such as that a simple graph has room for its edges. */
#include "format/parse/parser.h"
#include "memory/must.h"

enum { MOST_CONDITIONS = 16 }; /* of one item; any others are only checked afterwards */

typedef void visitor(struct parser *parser, struct part *item, const void *context);

static void for_items(struct parser *parser, const struct expression *expression, visitor *visit,
                      const void *context) {
    if (expression->operation == VALUE || expression->operation == LENGTH) {
        visit(parser, expression->part, context);
    } else if (expression->operation == AGGREGATE) {
        const struct aggregate *aggregate = expression->aggregate;
        for (size_t i = 0; i < parser->description->part_count; i++) {
            if (parser->description->parts[i]->feeds >> aggregate->number & 1) {
                visit(parser, parser->description->parts[i], context);
            }
        }
        if (aggregate->argument) {
            for_items(parser, aggregate->argument, visit, context);
        }
    }
    if (expression->left) {
        for_items(parser, expression->left, visit, context);
    }
    if (expression->right) {
        for_items(parser, expression->right, visit, context);
    }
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

static void attach(struct parser *parser, struct part *item, const void *context) {
    struct condition added = *(const struct condition *)context;
    size_t count = 0;
    for (const struct condition *had = item->conditions; had; had = had->next) {
        count += had->test == added.test ? MOST_CONDITIONS : 1;
    }
    if (count < MOST_CONDITIONS && is_sure_to_reach(item, added.place)) {
        added.next = item->conditions;
        item->conditions = must_copy(parser->arena, &added, 1, sizeof added);
    }
}

/* Also to what the item's bounds and its number of turns depend on. */
static void attach_widely(struct parser *parser, struct part *item, const void *context) {
    const struct condition *had = item->conditions;
    attach(parser, item, context);
    if (item->conditions != had && item->low) {
        for_items(parser, item->low, attach, context);
        for_items(parser, item->high, attach, context);
    }
    for (struct part *loop = item->loop; item->conditions != had && item->feeds && loop;
         loop = loop->loop) {
        if (loop->count) {
            for_items(parser, loop->count, attach, context);
        }
    }
}

static void note_limit_partner(struct parser *parser, struct part *item, const void *context) {
    (void)parser;
    const struct part *later = context;
    if (item->is_size && later->is_size && item->number < later->number &&
        item->loop == later->loop &&
        (!item->limit_partner || later->number < item->limit_partner->number)) {
        item->limit_partner = later;
    }
}

static void note_limit(struct parser *parser, struct part *item, const void *limited) {
    parser->description->limits_sizes |= item->is_size;
    if (item->is_size) {
        for_items(parser, limited, note_limit_partner, item);
    }
}

static void add_condition(struct parser *parser, const struct part *place,
                          const struct expression *test) {
    if (test->operation == ARE_BOTH) {
        add_condition(parser, place, test->left);
        add_condition(parser, place, test->right);
    } else if (test->range.high == 0) {
        parser->line = place->line;
        parse_error(parser, parser->line_start,
                    N_("this can never hold within the bounds above; check both"));
    } else if (test->range.low == 0) {
        parser->description->can_fail = true;
        for_items(parser, test, attach_widely, &(struct condition){test, place, NULL});
        if (place->kind == PART_REQUIRE && test->right->operation == CONSTANT &&
            (test->operation == IS_LESS || test->operation == IS_AT_MOST)) {
            for_items(parser, test->left, note_limit, test->left);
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

static void note_inside(struct parser *parser, struct part *item, const void *context) {
    parser->depth += is_inside(item, context);
}

static bool varies_within(struct parser *parser, const struct expression *expression,
                          const struct part *loop) {
    parser->depth = 0;
    for_items(parser, expression, note_inside, loop);
    return parser->depth != 0;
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

static void add_grid_conditions(struct parser *parser, const struct part *grid) {
    const struct grid_rules *rules = grid->grid;
    long long marks = 0;
    for (size_t letter = 0; letter < LETTER_CODES; letter++) {
        bool is_free = (char)letter == rules->corners || (char)letter == rules->border;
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
        part->rule != WORD_FREE || part->graph || part->has_separators ||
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
        for_items(parser, part->high->right, note_limit_partner, part);
    }
    if (part->graph) {
        add_graph_conditions(parser, part);
    }
    const struct part *loop = is_loop(part) ? part : part->loop;
    if (part->distinct && loop->count && (part == loop || is_sure_to_reach(loop->first, part))) {
        add_at_most(parser, loop, loop->count,
                    count_variants(parser, part == loop ? part->first : part, loop));
    }
}

static void mark_size(struct parser *parser, struct part *item, const void *context) {
    (void)parser;
    const struct part *user = context;
    item->is_size |= item->kind == PART_NUMBER;
    item->counts_edges |= user && user->graph && !user->graph->is_tree;
    item->counts_cases |= user && user->has_counts;
    item->counts_words |= user && user->has_sizes && !user->has_counts;
}

static void mark_referenced(struct parser *parser, struct part *item, const void *context) {
    (void)parser;
    (void)context;
    item->is_referenced = true;
}

/* From the last part back, so that a loop knows by its turn whether it holds sizes. */
static void mark_sizes(struct parser *parser, struct part *part) {
    if (part->kind == PART_REPEAT) {
        for_items(parser, part->count, mark_size, part);
    } else if (part->kind == PART_NUMBER) {
        for_items(parser, part->high, mark_referenced, NULL);
    }
    const struct expression *sizes[] = {
        part->grid ? part->grid->rows : NULL, part->grid ? part->grid->columns : NULL,
        part->graph ? part->graph->vertices : NULL, part->kind == PART_WORD ? part->high : NULL,
        part->is_size ? part->low : NULL};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        if (sizes[i]) {
            for_items(parser, sizes[i], mark_size, NULL);
        }
    }
    const struct expression *down = part->grid ? part->grid->rows : NULL;
    const struct expression *across = part->grid ? part->grid->columns : NULL;
    if (is_table_row(part)) {
        down = part->loop->count;
        across = part->is_array ? part->count : part->high;
    }
    if (down && down->operation == VALUE && down->part == across->part) {
        down->part->is_side = true;
    }
    if (part->parent) {
        part->parent->has_sizes |= part->has_sizes || part->is_size;
        part->parent->has_counts |= part->has_counts || (part->is_size && part->kind != PART_WORD);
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
    for (size_t i = 0; i < description->part_count; i++) {
        add_conditions(parser, description->parts[i]);
    }
}
