/* Stock guarantees: graphs and their kinds, distinct and sorted values, the marks of a grid. */
#include "language/pattern.h"
#include "statement/reading.h"

/* A sentence with both tags gives the option. */
struct guarantee {
    enum tag tags[2];
    const char *option;
};

static const struct guarantee OF_GRAPHS[] = {
    {{TAG_SIMPLE, TAG_SIMPLE}, "simple"},          {{TAG_SAME, TAG_NOT}, "simple"},
    {{TAG_DISTINCT, TAG_DISTINCT}, "loopless"},    {{TAG_LOOP, TAG_NOT}, "loopless"},
    {{TAG_CONNECTED, TAG_CONNECTED}, "connected"}, {{TAG_REACH, TAG_ALWAYS}, "connected"},
    {{TAG_REACH, TAG_PROMISE}, "connected"},       {{TAG_CYCLE, TAG_NOT}, "acyclic"}};
static const struct guarantee OF_LISTS[] = {{{TAG_DISTINCT, TAG_DISTINCT}, "distinct"},
                                            {{TAG_SAME, TAG_NOT}, "distinct"},
                                            {{TAG_PERMUTATION, TAG_PERMUTATION}, "distinct"},
                                            {{TAG_RISING, TAG_RISING}, "sorted"},
                                            {{TAG_FALLING, TAG_FALLING}, "descending"}};
/* These need the examples to say which letter is meant. */
static const struct guarantee OF_PATTERNS[] = {
    {{TAG_SIMPLE, TAG_SIMPLE}, "once"},          {{TAG_ALWAYS, TAG_ONE_ONLY}, "corners"},
    {{TAG_ONE_ONLY, TAG_ONE_ONLY}, "once"},      {{TAG_ALWAYS, TAG_NUMBER}, "once"},
    {{TAG_ALWAYS, TAG_NUMBER}, "twice"},         {{TAG_BORDER, TAG_BORDER}, "border"},
    {{TAG_NO_LESS_THAN, TAG_NUMBER}, "some"},    {{TAG_SYMMETRIC, TAG_SYMMETRIC}, "symmetric"},
    {{TAG_ALWAYS, TAG_NUMBER}, "diagonal"},      {{TAG_ALWAYS, TAG_OPEN}, "corners"},
    {{TAG_EXPRESSION, TAG_EXPRESSION}, "infix"}, {{TAG_ALWAYS, TAG_UNIT}, "cell"}};

/* A "may" takes a guarantee back, unless that ends a clause of its own. */
static bool gives(const struct sentence *sentence, const struct guarantee *guarantee) {
    bool is_firm = !sentence->has[TAG_MAY] || sentence->has[TAG_ALWAYS];
    for (const struct lexeme *token = sentence->tokens; token->tag != TAG_END; token++) {
        is_firm |= token->tag == guarantee->tags[1] && ends_in(token, "고|며");
    }
    return sentence->has[guarantee->tags[0]] && sentence->has[guarantee->tags[1]] &&
           sentence->section != SECTION_OUTPUT && !sentence->has[TAG_DENIAL] && is_firm;
}

static const struct row *graph_row(const struct sketch *sketch) {
    for (size_t i = 0; i < sketch->rule_count; i++) {
        if (sketch->rules[i].kind == RULE_GRAPH) {
            return sketch->rules[i].field->row;
        }
    }
    return NULL;
}

/* The first of the row's sentences that has such a phrase, or NULL. */
static const struct sentence *sentence_on(const struct reading *reading, const struct row *row,
                                          enum tag tag) {
    for (const struct sentence *sentence = reading->sentences; sentence;
         sentence = sentence->next) {
        for (const struct lexeme *token = sentence->tokens; token->tag != TAG_END; token++) {
            if (token->tag == tag && row_at(reading, token) == row) {
                return sentence;
            }
        }
    }
    return NULL;
}

static bool has_stated_high(const struct sketch *sketch, const struct field *field) {
    const struct sketch_rule *high = rule_for(sketch, field, RULE_HIGH);
    return high && high->ground == GROUND_STATED;
}

/* The bounds of the two vertices have become the graph's. */
static void keep_order_of_ends(struct sketch *sketch, const struct row *row) {
    const struct sketch_rule *low = rule_for(sketch, &row->fields[1], RULE_LOW);
    if (low && strstr(low->text, row->fields->name)) {
        sketch_try(sketch, (struct sketch_rule){row->fields, RULE_ROW_OPTION, "ordered",
                                                .source = low->source});
        if (strstr(low->text, "+1")) {
            sketch_try(sketch, (struct sketch_rule){row->fields, RULE_ROW_OPTION, "loopless",
                                                    .source = low->source});
        }
    }
}

/* The first run of pairs that fits is the graph, and a later one only if its own sentence says so.
 * Pairs that no sentence calls edges or vertices are tried only `by_guess`, once bounds are known.
 */
void add_graphs(struct reading *reading, bool by_guess) {
    struct sketch *sketch = reading->sketch;

    for (const struct row *row = sketch->rows; row != sketch->rows + sketch->row_count; row++) {
        const struct sentence *own = sentence_on(reading, row, TAG_EDGE);
        own = own ? own : sentence_on(reading, row, TAG_TREE);
        if (row->count < 2 || is_end_of_edge(sketch, row->fields)) {
            continue;
        }
        const bool is_likely = !sentence_on(reading, row, TAG_PLACE) &&
                               (by_guess ? row->count <= 3 && !grid_before(sketch, row)
                                         : sentence_on(reading, row, TAG_GRAPH) &&
                                               sentence_on(reading, row, TAG_POSITION));
        /* Pairs whose bounds are known are the same inputs, whether or not they are edges. */
        const bool is_sure = own || (has_stated_high(sketch, &row->fields[0]) &&
                                     has_stated_high(sketch, &row->fields[1]));
        if (!(graph_row(sketch) ? own && row->piece->rows.extra == -1 : own || is_likely) ||
            !try_graph(sketch, row, is_sure ? GROUND_STATED : GROUND_GUESSED,
                       own ? own->text : NULL)) {
            continue;
        }
        keep_order_of_ends(sketch, row);
    }
}

static bool try_option(struct reading *reading, struct sentence *sentence,
                       const struct field *field, enum rule_kind kind, const char *option) {
    const struct sketch_rule rule = {
        field, kind, option, .ground = states_rules(sentence) ? GROUND_STATED : GROUND_GUESSED};
    const bool has = has_option(reading->sketch, field, kind, option);
    sentence->is_understood |= has;
    sentence->has_guarantee |= has;
    return has || try_said(reading, sentence, rule);
}

static bool is_one_way(const struct reading *reading) {
    return first_sentence_with(reading, TAG_ONE_WAY) != NULL;
}

/* A promise of a path is between two vertices that it numbers, or else between the two that follow
 * the edges. Where edges are one-way, a graph in one piece is not enough. */
static bool try_path(struct reading *reading, struct sentence *sentence, const struct row *graph) {
    const struct sketch *sketch = reading->sketch;
    const struct row *row = &sketch->rows[sketch->row_count - 1];
    const char *ends[2] = {NULL, NULL};
    for (const struct lexeme *token = sentence->tokens; token->tag != TAG_END; token++) {
        if ((token[1].tag == TAG_POSITION || token[-1].tag == TAG_GRAPH) && !ends[1] &&
            token->tag <= TAG_NAME && is_one_way(reading)) {
            ends[ends[0] != NULL] = spell_term(reading, (struct term){.first = token, token + 1},
                                               &(const struct field *){NULL});
        }
    }
    if (!ends[1] && row != graph && row->count == 2 && is_one_line(row->piece)) {
        ends[0] = row->fields[0].name;
        ends[1] = row->fields[1].name;
    }
    const bool is_kept =
        ends[1] && try_option(reading, sentence, graph->fields, RULE_ROW_OPTION, "directed") &&
        try_option(reading, sentence, row->fields, RULE_REQUIRE,
                   must_format(reading->arena, "reaches(%s, %s)", ends[0], ends[1]));
    sentence->is_failed |= !is_kept && is_one_way(reading);
    return is_kept;
}

static void guarantee_graph(struct reading *reading, struct sentence *sentence,
                            const struct row *graph) {
    const struct sketch *sketch = reading->sketch;
    if (is_tree(sketch, graph)) {
        sentence->is_understood |= sentence->has[TAG_TREE];
        return;
    }
    /* A sentence may also open with "first". */
    if (sentence->has[TAG_PRECEDENCE] && sentence->tokens->tag != TAG_PRECEDENCE &&
        row_at(reading, sentence->tokens) == graph &&
        !has_option(sketch, graph->fields, RULE_ROW_OPTION, "acyclic")) {
        try_said(reading, sentence,
                 (struct sketch_rule){graph->fields, RULE_ROW_OPTION, "acyclic",
                                      .ground = GROUND_GUESSED});
    }
    if (sentence->has[TAG_REACH] && !sentence->has[TAG_DENIAL] &&
        (sentence->has[TAG_PROMISE] || (sentence->has[TAG_ALWAYS] && is_one_way(reading))) &&
        try_path(reading, sentence, graph)) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(OF_GRAPHS); i++) {
        const char *option = OF_GRAPHS[i].option;
        if (gives(sentence, &OF_GRAPHS[i]) &&
            !try_option(reading, sentence, graph->fields, RULE_ROW_OPTION, option) &&
            strcmp(option, "simple") == 0 &&
            !try_option(reading, sentence, graph->fields, RULE_ROW_OPTION, "directed simple")) {
            try_option(reading, sentence, graph->fields, RULE_ROW_OPTION, "loopless");
        }
    }
}

/* The first two that are not counts, nor before the row if there is one. */
static void find_named(const struct reading *reading, const struct sentence *sentence,
                       const struct row *row, const struct field *named[2]) {
    for (const struct lexeme *token = sentence->tokens; token->tag != TAG_END; token++) {
        const struct field_set set = token->tag == TAG_NAME && !token->is_in_relation
                                         ? fields_named(reading, token)
                                         : (struct field_set){0};
        for (size_t i = 0; i < reading->sketch->field_count; i++) {
            const struct field *field = &reading->sketch->fields[i];
            /* An argument's name stands for its whole row. */
            if (set.has[i] && (set.count == 1 || !field->row->piece->argument) &&
                !field->is_count && field != named[0] && !named[1] && (!row || field->row >= row)) {
                named[named[0] != NULL] = field;
            }
        }
    }
}

/* The sentence is about the fields that it names, or else about the line that it stands by. */
static void guarantee_values(struct reading *reading, struct sentence *sentence,
                             const struct row *row, const char *option) {
    const struct field *named[2] = {NULL, NULL};
    find_named(reading, sentence, row && sentence->has[TAG_GIVEN] ? row : NULL, named);
    row = named[0] ? named[0]->row : row;
    if (!row) {
        return;
    }
    const struct field *field =
        named[0] ? named[0]
                 : &row->fields[row->fields[row->count - 1].is_list ? row->count - 1 : 0];
    const bool is_distinct = strcmp(option, "distinct") == 0;
    const bool is_pair = is_distinct && !field->is_list && row->count > 1;
    const bool is_of_both = is_pair && (named[1] || !named[0]);
    const struct field *other = named[1] ? named[1] : field + 1;
    if (is_of_both && !is_one_line(row->piece) && (sentence->has[TAG_SAME] || !named[1]) &&
        try_option(reading, sentence, row->fields, RULE_ROW_OPTION, option)) {
        add_key_patterns(reading->sketch, row, sentence->has[TAG_PLACE]);
    } else if (is_pair && !named[0] && row->count > 2) {
        try_option(
            reading, sentence, &row->fields[row->count - 1], RULE_REQUIRE,
            must_format(reading->arena, "disjoint(%s)", joined_names(reading->sketch, row, ", ")));
    } else if (is_of_both) {
        try_said(reading, sentence,
                 (struct sketch_rule){
                     other > field ? other : field, RULE_REQUIRE,
                     must_format(reading->arena, "%s != %s", field->name, other->name),
                     .ground = named[1] || (states_rules(sentence) && sentence->has[TAG_GIVEN])
                                   ? GROUND_STATED
                                   : GROUND_GUESSED});
    } else if (is_repeated(field) && try_option(reading, sentence, field, RULE_OPTION, option) &&
               sentence->has[TAG_PERMUTATION] && !rule_for(reading->sketch, field, RULE_HIGH)) {
        try_index(reading->sketch, field, GROUND_STATED);
    }
}

static void guarantee_lists(struct reading *reading, struct sentence *sentence,
                            const struct row *row) {
    const struct sketch *sketch = reading->sketch;
    const bool *has = sentence->has;
    const bool is_promise = !has[TAG_IF] && (has[TAG_NOT] || has[TAG_PROMISE]);
    if (!row && sketch->row_count == 2 && sketch->rows[1].count != 0) {
        row = &sketch->rows[1];
    }
    /* In a story, "sorted" is mostly the task. */
    const size_t count = states_rules(sentence) ? COUNT_OF(OF_LISTS) : is_promise ? 2 : 0;
    for (size_t i = 0; i < count; i++) {
        const bool is_denied = has[TAG_ADJACENT] || (has[TAG_NOT] && !has[TAG_SAME] && i >= 2);
        if (gives(sentence, &OF_LISTS[i]) && !is_denied) {
            guarantee_values(reading, sentence, row, OF_LISTS[i].option);
        }
    }
}

/* A corner is known by the words for its two sides. NULL if the token names no cell. */
static const char *cell_named(const struct reading *reading, const struct row *grid,
                              const struct lexeme *token, const struct field **last) {
    const struct sketch *sketch = reading->sketch;
    if (token->tag == TAG_CORNER) {
        return must_format(
            reading->arena, "%s,%s",
            has_match("아|bottom|lower", token->text) ? spell_amount(sketch, grid->piece->rows)
                                                      : "1",
            has_match("오른|right", token->text) ? spell_amount(sketch, grid->piece->length) : "1");
    }
    const bool is_pair = token->tag == TAG_OPEN && token[1].tag != TAG_END &&
                         token[2].tag == TAG_COMMA && token[3].tag != TAG_END &&
                         token[4].tag == TAG_CLOSE;
    return is_pair ? spell_term(reading, (struct term){.first = token + 1, token + 4}, last) : NULL;
}

/* As in "(1, 1) and (1, N) are always empty". */
static void guarantee_cells(struct reading *reading, struct sentence *sentence) {
    struct sketch *sketch = reading->sketch;
    const struct row *grid = grid_before(sketch, sketch->rows + sketch->row_count);
    for (const struct lexeme *token = sentence->tokens; grid && token->tag != TAG_END; token++) {
        const struct field *last = grid->fields;
        const char *place = cell_named(reading, grid, token, &last);
        sentence->has_guarantee |=
            place && try_cell(sketch, grid,
                              (struct sketch_rule){last, RULE_REQUIRE, place, GROUND_GUESSED,
                                                   sentence->text});
        sentence->is_understood |= sentence->has_guarantee;
    }
}

void add_guarantees(struct reading *reading) {
    const struct row *graph = graph_row(reading->sketch);
    for (struct sentence *sentence = reading->sentences; sentence; sentence = sentence->next) {
        const struct lexeme *last = sentence->tokens;
        while (last->tag != TAG_END && last->tag != TAG_DISTINCT && last[1].tag != TAG_END) {
            last++;
        }
        const struct row *row = row_at(reading, last);
        const bool *has = sentence->has;
        if (states_rules(sentence) && (has[TAG_ALWAYS] || has[TAG_PROMISE]) && !has[TAG_DENIAL]) {
            guarantee_cells(reading, sentence);
        }
        const bool is_on_edges = has[TAG_EDGE] || has[TAG_REACH] || has[TAG_CONNECTED];
        if (!graph || (row && row != graph && (!is_on_edges || has[TAG_DISTINCT]))) {
            guarantee_lists(reading, sentence, row);
        } else if (states_rules(sentence) ||
                   (is_on_edges && (!has[TAG_REACH] || has[TAG_PROMISE]))) {
            guarantee_graph(reading, sentence, graph);
        }
    }
}

/* A pattern that a sentence seems to speak of is held to, as a guess. */
void confirm_patterns(struct reading *reading) {
    struct sketch *sketch = reading->sketch;
    for (struct sketch_rule *rule = sketch->rules; rule != sketch->rules + sketch->rule_count;
         rule++) {
        for (const struct sentence *sentence = reading->sentences; sentence;
             sentence = sentence->next) {
            for (size_t i = 0; i < COUNT_OF(OF_PATTERNS) && rule->ground == GROUND_PATTERN; i++) {
                if (gives(sentence, &OF_PATTERNS[i]) && !sentence->has[TAG_CORNER] &&
                    (states_rules(sentence) || OF_PATTERNS[i].tags[1] != TAG_NUMBER) &&
                    text_opens_with(text_of(rule->text), OF_PATTERNS[i].option)) {
                    rule->ground = GROUND_GUESSED;
                    rule->source = sentence->text;
                }
            }
        }
    }
}
