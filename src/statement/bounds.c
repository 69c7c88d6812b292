/* Relations become the bounds of items where they can, and otherwise `require` lines. */
#include "statement/reading.h"

enum { LONGEST_CHAIN = 4 };

/* Where a bound is sought, and on which side. */
struct target {
    const struct field *field;
    enum rule_kind side;
    enum ground ground;
};

static bool is_order(const struct relation *relation) {
    return relation->sign == TAG_AT_MOST_SIGN || relation->sign == TAG_LESS_SIGN;
}

/* As in "K > 0인 경우에는". */
static bool is_condition(const struct relation *relation) {
    const struct lexeme *last = relation->place;
    while (last[1].is_in_relation) {
        last++;
    }
    return ends_in(last, "면|일") || (ends_in(last, "인") && last[1].tag == TAG_IF);
}

/* A story also speaks of single cases, though not in brackets, and the output of other things. */
static bool holds_always(const struct relation *relation) {
    const struct sentence *sentence = relation->sentence;
    const bool is_worded =
        relation->place->tag < TAG_AT_MOST_SIGN || relation->place->tag > TAG_EQUAL_SIGN;
    if (sentence->has[TAG_SUBTASK] || (sentence->has[TAG_DENIAL] && is_worded) ||
        is_condition(relation) ||
        (sentence->has[TAG_IF] && is_worded && !relation->place->is_bracketed)) {
        return false;
    }
    return states_rules(sentence) ||
           (sentence->section == SECTION_STORY && relation->sign != TAG_EQUAL_SIGN &&
            (relation->place->is_bracketed ||
             !(sentence->has[TAG_IF] || sentence->has[TAG_AT_LEAST_SIGN] ||
               sentence->has[TAG_MORE_SIGN])));
}

/* As in 1 ≤ i ≤ N. */
static bool is_about_index(const struct reading *reading, struct term term) {
    return is_bare_name(term) && is_listed(term.first->text, "i|j|k") &&
           fields_named(reading, term.first).count == 0;
}

/* The tighter of a new bound and the one that the field has. */
static const char *tighter(struct reading *reading, struct target target, const char *bound,
                           const struct field *other) {
    const struct sketch_rule *old = rule_for(reading->sketch, target.field, target.side);
    const struct sketch_rule *others = other ? rule_for(reading->sketch, other, target.side) : NULL;
    long long values[2];
    if (!old || strcmp(old->text, bound) == 0 ||
        (others && strcmp(others->text, old->text) == 0 &&
         text_opens_with(text_of(bound), other->name))) {
        return bound;
    }
    /* Of N and N-1, what follows the name tells. */
    const size_t name = other && text_opens_with(text_of(old->text), other->name) &&
                                text_opens_with(text_of(bound), other->name)
                            ? strlen(other->name)
                            : 0;
    const char *start = name != 0 ? "99" : "";
    if (evaluates_to(must_format(reading->arena, "%s%s", start, old->text + name), &values[0],
                     reading->arena) &&
        evaluates_to(must_format(reading->arena, "%s%s", start, bound + name), &values[1],
                     reading->arena)) {
        return (values[1] < values[0]) == (target.side == RULE_HIGH) ? bound : old->text;
    }
    return must_format(reading->arena, "%s(%s,%s)", target.side == RULE_HIGH ? "min" : "max",
                       old->text, bound);
}

static bool try_bound(struct reading *reading, struct relation *relation, struct target target,
                      const char *bound, const struct field *other) {
    if (!states_rules(relation->sentence) && !relation->place->is_bracketed &&
        rule_for(reading->sketch, target.field, target.side)) {
        return false;
    }
    const bool is_kept = try_said(reading, relation->sentence,
                                  (struct sketch_rule){target.field, target.side,
                                                       tighter(reading, target, bound, other),
                                                       .ground = target.ground});
    /* Only a `require` can keep a real number off its bound. */
    relation->is_used |= is_kept && !(relation->sign == TAG_LESS_SIGN &&
                                      target.field->decimals != 0 && target.field->said_name);
    return is_kept;
}

static void bound_by_name(struct reading *reading, struct target target, const struct field *via,
                          int gap, int depth);

/* A bound that comes later in the input is followed to one that does not: L ≤ R ≤ N gives L ≤ N. */
static void apply(struct reading *reading, struct relation *relation, struct target target, int gap,
                  int depth) {
    const bool is_high = target.side == RULE_HIGH;
    const struct term subject = is_high ? relation->left : relation->right;
    const struct term limit = is_high ? relation->right : relation->left;
    const struct field *field = target.field;
    const struct field *last = NULL;
    const bool is_position =
        is_repeated(field) && states_rules(relation->sentence) && is_about_index(reading, limit);
    const char *bound = is_position ? "i" : spell_term(reading, limit, &last);
    const bool is_magnitude = subject.aspect == TAG_MAGNITUDE && is_number(field);
    gap += relation->sign == TAG_LESS_SIGN && field->decimals == 0;
    if (!bound || subject.aspect == TAG_SUM || subject.aspect == TAG_ANSWER ||
        (subject.aspect == TAG_LENGTH && field->is_list && is_number(field) && !subject.is_words) ||
        (is_magnitude && !is_high)) {
        return;
    }
    /* A list may be numbered from 2, as parents are. */
    gap -= is_position && field->values.low == 1 && field->first.value == 1 && gap != 0;
    if (!last || last < field) {
        bound = shifted(bound, is_high ? -gap : gap, reading->arena);
        if (try_bound(reading, relation, target, bound, last) && is_magnitude) {
            target.side = RULE_LOW;
            try_bound(reading, relation, target,
                      must_format(reading->arena, strpbrk(bound, "+-") ? "-(%s)" : "-%s", bound),
                      NULL);
        }
    } else if (is_bare_name(limit) && last != field && depth < LONGEST_CHAIN) {
        bound_by_name(reading, target, last, gap, depth + 1);
    }
}

static void bound_by_name(struct reading *reading, struct target target, const struct field *via,
                          int gap, int depth) {
    for (struct relation *relation = reading->relations;
         relation && reading->sketch->work < MOST_SKETCH_WORK; relation = relation->next) {
        const struct term subject = target.side == RULE_HIGH ? relation->left : relation->right;
        reading->sketch->work += MOST_FIELDS;
        if (is_order(relation) && holds_always(relation) && is_bare_name(subject) &&
            fields_of(reading, subject).has[via - reading->sketch->fields]) {
            apply(reading, relation, target, gap, depth);
        }
    }
}

/* Its subject is some words, or a name that no field has. */
static void bound_by_words(struct reading *reading, struct relation *relation) {
    const bool is_sign = relation->sign == TAG_POSITIVE || relation->sign == TAG_NOT_NEGATIVE;
    const bool is_high =
        !is_sign && spell_term(reading, relation->right, &(const struct field *){NULL});
    const enum rule_kind side = is_high ? RULE_HIGH : RULE_LOW;
    const struct term subject = is_high || is_sign ? relation->left : relation->right;
    if (spell_cells_meant(reading, subject, &(const struct field *){NULL})) {
        return;
    }
    const struct field_set set = fields_meant(reading, relation, subject, side);
    for (size_t i = 0; i < reading->sketch->field_count; i++) {
        const struct target target = {&reading->sketch->fields[i], side,
                                      set.is_guess ? GROUND_GUESSED : GROUND_STATED};
        const struct sketch_rule *old = rule_for(reading->sketch, target.field, side);
        if (set.has[i] && is_sign && is_number(target.field) &&
            (!old || (strcmp(old->text, "0") == 0 && old->source != relation->sentence->text))) {
            const unsigned decimals = target.field->decimals;
            const char *least =
                decimals == 0 ? "1" : must_format(reading->arena, "0.%0*d", (int)decimals, 1);
            try_bound(reading, relation, target, relation->sign == TAG_POSITIVE ? least : "0",
                      NULL);
        } else if (set.has[i] && !is_sign && !old) {
            apply(reading, relation, target, 0, LONGEST_CHAIN);
        }
    }
    relation->is_used |= is_sign;
}

void add_named_bounds(struct reading *reading) {
    struct sketch *sketch = reading->sketch;
    for (const struct field *field = sketch->fields; field != sketch->fields + sketch->field_count;
         field++) {
        bound_by_name(reading, (struct target){field, RULE_LOW, GROUND_STATED}, field, 0, 0);
        bound_by_name(reading, (struct target){field, RULE_HIGH, GROUND_STATED}, field, 0, 0);
    }
}

/* Items side by side are mostly of one kind, and so are those of two lines that one sentence
 * gives. So one with no bound may have its neighbour's, and a command's argument its namesake's. */
static void share_bounds(struct sketch *sketch, const struct field *field) {
    const struct row *row = field->row;
    const bool is_twin = row != sketch->rows && (!row->piece->hint || row->piece->hint->is_vague) &&
                         row[-1].count == row->count && row[-1].piece->form == row->piece->form;
    const bool is_column = is_number(field) && is_repeated(field) && !field->is_list;
    const bool is_argument = row->piece->form == FORM_COMMANDS && field->said_name;
    const struct field *first = is_argument ? sketch->fields
                                : is_twin   ? field - row->count
                                            : row->fields;
    const struct field *end = first + (is_argument ? sketch->field_count
                                       : is_twin   ? 1
                                       : is_column ? row->count
                                                   : 0);
    for (enum rule_kind side = RULE_LOW; side <= RULE_HIGH; side++) {
        for (const struct field *other = first; other != end; other++) {
            const struct sketch_rule *rule = rule_for(sketch, other, side);
            if (rule && !rule_for(sketch, field, side) && other->kind == field->kind &&
                (!is_argument ||
                 (other->said_name && strcmp(other->said_name, field->said_name) == 0)) &&
                (is_number(field) || field->lengths.high > 1) && !other->is_count &&
                !is_end_of_edge(sketch, other)) {
                sketch_try(sketch, (struct sketch_rule){field, side, rule->text, GROUND_GUESSED,
                                                        rule->source});
            }
        }
    }
}

void add_worded_bounds(struct reading *reading) {
    struct sketch *sketch = reading->sketch;
    /* "A natural number" gives a least value only where nothing else does. */
    for (int pass = 0; pass < 2; pass++) {
        for (struct relation *relation = reading->relations; relation; relation = relation->next) {
            const bool is_sign =
                relation->sign == TAG_POSITIVE || relation->sign == TAG_NOT_NEGATIVE;
            if (!relation->is_used && holds_always(relation) &&
                (pass == 0 ? is_order(relation) : is_sign)) {
                bound_by_words(reading, relation);
            }
        }
    }
    for (const struct field *field = sketch->fields; field != sketch->fields + sketch->field_count;
         field++) {
        if (!field->is_count && !is_end_of_edge(sketch, field)) {
            share_bounds(sketch, field);
        }
    }
}

static const char *spell_side(struct reading *reading, const struct relation *relation,
                              struct term term, const struct field **last) {
    if (term.aspect == TAG_ANSWER) {
        return "answer";
    }
    const char *text = spell_term(reading, term, last);
    text = text ? text : spell_cells_meant(reading, term, last);
    if (!text && states_rules(relation->sentence) &&
        (term.aspect == TAG_SUM || relation->sign > TAG_EQUAL_SIGN)) {
        const struct field_set set = fields_meant(reading, relation, term, RULE_REQUIRE);
        if (set.count == 1 && !set.is_guess) {
            *last = first_field(reading, set);
            text = (*last)->name;
        }
    }
    if (text && is_bare_name(term) && term.aspect == TAG_END &&
        relation->sign == TAG_UNEQUAL_SIGN && text_opens_with(text_of(text), "len(")) {
        return (*last)->name;
    }
    if (text && *last &&
        (term.aspect == TAG_SUM || (term.aspect == TAG_MAGNITUDE && is_number(*last)))) {
        return must_format(reading->arena, "%s(%s)", term.aspect == TAG_SUM ? "sum" : "abs", text);
    }
    return text;
}

/* A1 < A2 says that a list rises, and Ai ≠ Aj that it has no value twice. */
static bool try_on_list(struct reading *reading, struct relation *relation,
                        const struct field *list) {
    struct sketch_rule rule = {list, RULE_OPTION, .text = "sorted"};
    const bool is_falling =
        strcmp(relation->left.first->subscript, relation->right.first->subscript) > 0;
    rule.text = is_falling ? "descending" : rule.text;
    if (relation->sign == TAG_EQUAL_SIGN) {
        rule.text = "symmetric";
    }
    bool is_kept = relation->sign == TAG_UNEQUAL_SIGN ||
                   has_option(reading->sketch, list, rule.kind, rule.text) ||
                   try_said(reading, relation->sentence, rule);
    rule.text = "distinct";
    if (relation->sign == TAG_LESS_SIGN || relation->sign == TAG_UNEQUAL_SIGN) {
        is_kept &= has_option(reading->sketch, list, rule.kind, rule.text) ||
                   try_said(reading, relation->sentence, rule);
    }
    return is_kept;
}

/* A limit on a sum or a product also holds for each part that has no other. */
static void bound_parts(struct reading *reading, struct relation *relation, const char *limit) {
    const struct term whole = relation->left;
    for (const struct lexeme *token = whole.first; token != whole.end; token++) {
        const struct field *field = NULL;
        if (token->tag == TAG_NAME &&
            spell_term(reading, (struct term){.first = token, token + 1}, &field) &&
            !rule_for(reading->sketch, field, RULE_HIGH)) {
            try_said(reading, relation->sentence,
                     (struct sketch_rule){field, RULE_HIGH, .text = limit});
        }
    }
}

static bool try_choice(struct reading *reading, const struct relation *relation) {
    struct string_list words = string_list_new(reading->arena);
    for (const struct lexeme *at = relation->right.first; at != relation->right.end; at++) {
        if (at->tag == TAG_NUMBER) {
            string_list_format(&words, "%s%s", at[-1].tag == TAG_MINUS ? "-" : "", at->text);
        }
    }
    const struct field *field =
        first_field(reading, fields_meant(reading, relation, relation->left, RULE_VALUES));
    return field && try_said(reading, relation->sentence,
                             (struct sketch_rule){field, RULE_VALUES,
                                                  .text = spell_choice(&words, reading->arena)});
}

static bool try_requirement(struct reading *reading, struct relation *relation) {
    static const char *const TESTS[TAG_INT64 + 1][3] = {
        [TAG_AT_MOST_SIGN] = {"", " <= ", ""},
        [TAG_LESS_SIGN] = {"", " < ", ""},
        [TAG_UNEQUAL_SIGN] = {"", " != ", ""},
        [TAG_EQUAL_SIGN] = {"", " == ", ""},
        [TAG_MULTIPLE] = {"", "%", " == 0"},
        [TAG_EVEN] = {"", "%2 == 0", ""},
        [TAG_ODD] = {"", "%2 != 0", ""},
        [TAG_PRIME] = {"prime(", ")", ""},
        [TAG_POWER_OF_TWO] = {"2^30%", " == 0", ""},
        [TAG_POWER_OF_THREE] = {"3^19%", " == 0", ""},
        [TAG_NONZERO] = {"", " != 0", ""},
        [TAG_INT32] = {"", " < 2^31", ""},
        [TAG_INT64] = {"", " < 2^63-1", ""}};
    if (relation->sign == TAG_ONE_OF) {
        return try_choice(reading, relation);
    }
    if (relation->sign == TAG_EQUAL_SIGN && relation->sentence->has[TAG_NOT] &&
        relation->sentence->has[TAG_GIVEN]) {
        relation->sign = TAG_UNEQUAL_SIGN;
    }
    const char *const *test = TESTS[relation->sign];
    const struct field *lasts[2] = {NULL, NULL};
    const char *left = spell_side(reading, relation, relation->left, &lasts[0]);
    const char *right =
        relation->right.first ? spell_side(reading, relation, relation->right, &lasts[1]) : "";
    const struct field *last = !lasts[0] || (lasts[1] && lasts[1] > lasts[0]) ? lasts[1] : lasts[0];
    if (!left || !right || !test[0] || (!last && relation->left.aspect != TAG_ANSWER)) {
        return false;
    }
    if (strcmp(left, right) == 0 && is_bare_name(relation->left) && is_bare_name(relation->right)) {
        return relation->left.aspect == TAG_LENGTH || try_on_list(reading, relation, last);
    }
    struct sketch_rule rule = {
        last, RULE_REQUIRE,
        .text = must_format(reading->arena, "%s%s%s%s%s", test[0], left, test[1], right, test[2])};
    if (lasts[0] && lasts[1] && relation->sign == TAG_UNEQUAL_SIGN &&
        last == &last->row->fields[1] && lasts[0]->row == lasts[1]->row &&
        rule_for(reading->sketch, last - 1, RULE_GRAPH)) {
        rule = (struct sketch_rule){last - 1, RULE_ROW_OPTION, .text = "loopless"};
        if (has_option(reading->sketch, last - 1, rule.kind, rule.text) ||
            is_tree(reading->sketch, last->row)) {
            return true;
        }
    }
    if (is_order(relation) && !lasts[1] && !relation->left.is_words && !strpbrk(left, "-/%,")) {
        bound_parts(reading, relation, right);
    }
    return has_option(reading->sketch, rule.field, rule.kind, rule.text) ||
           try_said(reading, relation->sentence, rule);
}

void add_requirements(struct reading *reading) {
    for (struct relation *relation = reading->relations; relation; relation = relation->next) {
        const bool is_on_answer = relation->left.aspect == TAG_ANSWER &&
                                  !relation->sentence->has[TAG_IF] &&
                                  !relation->sentence->has[TAG_MAY] &&
                                  (is_order(relation) || relation->sign == TAG_INT32) &&
                                  !relation->sentence->has[TAG_TOLERANCE];
        const bool is_on_index =
            is_about_index(reading, relation->left) || is_about_index(reading, relation->right);
        relation->sentence->is_understood |=
            is_on_index && relation->sentence->tokens->tag == TAG_OPEN;
        if (!relation->is_used &&
            (is_on_answer ||
             (holds_always(relation) && relation->left.aspect != TAG_ANSWER &&
              relation->right.aspect != TAG_ANSWER &&
              (relation->sign != TAG_EQUAL_SIGN || !relation->sentence->has[TAG_IF]))) &&
            !is_on_index && !try_requirement(reading, relation)) {
            /* "From the first to the Nth" is seldom a bound. */
            relation->sentence->is_failed |= states_rules(relation->sentence) &&
                                             relation->place[1].tag != TAG_POSITION &&
                                             !is_listed(relation->place[1].ending, "부터");
        }
    }
}
