#include "format/draft/patterns.h"

enum { FEWEST_FOR_A_RANGE = 3, FEWEST_FOR_A_KEY = 6, MOST_KINDS_OF_CELL = 8 };

static bool counts_cases(const struct sketch *sketch, const struct field *field) {
    return field == sketch->fields && sketch->layout.frame == FRAME_COUNTED;
}

/* A number that is given once, on a line before the row. */
static bool may_bound(const struct sketch *sketch, const struct field *number,
                      const struct row *row) {
    return number->row < row && is_number(number) && number->decimals == 0 &&
           !is_repeated(number) && !counts_cases(sketch, number);
}

static bool try_edges(struct sketch *sketch, struct sketch_rule rule, const char *head) {
    rule.text = head;
    if (sketch_try(sketch, rule)) {
        return true;
    }
    rule.text = must_format(sketch->arena, "%s zero", head);
    return sketch_try(sketch, rule);
}

static bool may_be_vertex(const struct sketch *sketch, const struct field *field,
                          const struct field *count) {
    const struct sketch_rule *high = rule_for(sketch, field, RULE_HIGH);
    return !high || text_opens_with(text_of(high->text), count->name);
}

/* Few other lines make a tree by chance, unless they are very few. */
static bool try_binary_tree(struct sketch *sketch, struct sketch_rule rule, const char *count) {
    static const char *const FORMS[] = {"\"-1\"", "\"0\"", "\".\" letters"};
    bool is_kept = false;
    for (size_t i = 0; i < COUNT_OF(FORMS) && !is_kept && rule.field->count > FEWEST_FOR_A_RANGE;
         i++) {
        is_kept = try_edges(sketch, rule,
                            must_format(sketch->arena, "tree %s binary %s", count, FORMS[i]));
    }
    return is_kept;
}

bool try_graph(struct sketch *sketch, const struct row *row, enum ground ground,
               const char *source) {
    const struct amount rows = row->piece->rows;
    if (row->piece->form != FORM_COLUMNS || row->count < 2 || rows.count == 0 || row->indent != 0) {
        return false;
    }
    const struct sketch_rule rule = {row->fields, RULE_GRAPH, NULL, ground, source};
    const char *edges = spell_amount(sketch, rows);
    if (row->count == 3 && try_binary_tree(sketch, rule, edges)) {
        return true;
    }
    for (const struct field *number = sketch->fields; number != row->fields; number++) {
        const char *less = must_format(sketch->arena, "%s-1", number->name);
        if (!may_bound(sketch, number, row) || strcmp(number->name, edges) == 0 ||
            !may_be_vertex(sketch, &row->fields[0], number) ||
            !may_be_vertex(sketch, &row->fields[1], number)) {
            continue;
        }
        if ((strcmp(less, edges) == 0 &&
             try_edges(sketch, rule, must_format(sketch->arena, "tree %s", number->name))) ||
            try_edges(sketch, rule,
                      must_format(sketch->arena, "graph %s %s", number->name, edges))) {
            return true;
        }
    }
    return false;
}

void guess_graphs(struct sketch *sketch) {
    for (const struct row *row = sketch->rows; row != sketch->rows + sketch->row_count; row++) {
        const size_t before = sketch->rule_count;
        if (row->count <= 3 && try_graph(sketch, row, GROUND_GUESSED, NULL) &&
            sketch->rules[before].text[0] != 't') {
            const bool is_loopless = sketch_try(
                sketch, (struct sketch_rule){row->fields, RULE_ROW_OPTION, .text = "loopless"});
            sketch->rule_count = before + is_loopless;
        }
    }
}

const struct row *grid_before(const struct sketch *sketch, const struct row *row) {
    const struct row *grid = sketch->rows;
    while (grid != row && !is_grid(grid)) {
        grid++;
    }
    return grid != row ? grid : NULL;
}

/* Below a grid, every other number is mostly a column. */
static bool try_column(struct sketch *sketch, struct sketch_rule rule) {
    const struct row *grid = grid_before(sketch, rule.field->row);
    if (!grid || (rule.field - rule.field->row->fields) % 2 == 0) {
        return false;
    }
    rule.text = must_format(sketch->arena, "%s%s", spell_amount(sketch, grid->piece->length),
                            rule.field->values.low == 0 ? "-1" : "");
    return sketch_try(sketch, rule);
}

bool try_index(struct sketch *sketch, const struct field *field, enum ground ground) {
    const bool is_pair = field->row->count == 2 && !field->is_list;
    const bool is_from_zero =
        field->values.low == 0 ||
        (is_pair && field->row->fields[field == field->row->fields].values.low == 0 &&
         is_one_line(field->row->piece));
    for (const struct field *number = sketch->fields; number != field && field->values.low >= 0;
         number++) {
        const bool is_word = number->kind == KIND_WORD && !is_repeated(number) &&
                             number->row < field->row && is_repeated(field);
        if (!is_word && !may_bound(sketch, number,
                                   field->row + (ground == GROUND_PATTERN && number->is_count))) {
            continue;
        }
        const struct sketch_rule rule = {
            field, RULE_HIGH,
            is_word ? must_format(sketch->arena, "len(%s)", number->name) : number->name,
            .ground = ground};
        struct sketch_rule less = rule;
        less.text = shifted(rule.text, -1, sketch->arena);
        if (try_column(sketch, rule) || (is_from_zero && sketch_try(sketch, less)) ||
            sketch_try(sketch, rule)) {
            return true;
        }
        /* A later number is too seldom the bound to hold inputs to it. */
        if (ground != GROUND_PATTERN) {
            break;
        }
    }
    return false;
}

bool try_numeral(struct sketch *sketch, const struct field *field, enum ground ground,
                 const char *source) {
    const struct sketch_rule *values = rule_for(sketch, field, RULE_VALUES);
    const char *letters = values ? values->text : guess_letters(field->has, false, sketch->arena);
    return field->kind == KIND_WORD && !is_grid(field->row) && strcmp(letters, "[0-9]") == 0 &&
           sketch_try(sketch,
                      (struct sketch_rule){field, RULE_VALUES, NO_LEADING_ZERO, ground, source});
}

const char *joined_names(const struct sketch *sketch, const struct row *row, const char *gap) {
    const char *text = row->fields->name;
    for (size_t i = 1; i < row->count; i++) {
        text = must_format(sketch->arena, "%s%s%s", text, gap, row->fields[i].name);
    }
    return text;
}

bool has_option(const struct sketch *sketch, const struct field *field, enum rule_kind kind,
                const char *option) {
    for (size_t i = 0; i < sketch->rule_count; i++) {
        const struct sketch_rule *rule = &sketch->rules[i];
        if (rule->field == field && kind >= RULE_OPTION && rule->kind == kind &&
            strstr(rule->text, option)) {
            return true;
        }
    }
    return false;
}

PRINTF_LIKE(4)
static bool try_pattern(struct sketch *sketch, const struct field *field, enum rule_kind kind,
                        const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = must_vformat(sketch->arena, format, arguments);
    va_end(arguments);
    return has_option(sketch, field, kind, text) ||
           sketch_try(sketch, (struct sketch_rule){field, kind, text, .ground = GROUND_PATTERN});
}

/* As a card's rank and suit are, or a name's capital and the rest of it. */
static bool has_own_initials(const struct field *field) {
    bool has = field->count >= FEWEST_FOR_A_RANGE && field->lengths.high > 1 &&
               field->lengths.low != 0 && !is_grid(field->row);
    for (size_t code = 0; code < LETTER_CODES; code++) {
        has &= !field->has_first[code] || !(field->has_later[code] || is_small_letter((char)code));
    }
    return has;
}

static void add_word_patterns(struct sketch *sketch, const struct field *field) {
    const char *rule = field->has[' ']                      ? "single"
                       : field->has['+'] || field->has['*'] ? "infix"
                       : field->has['(']                    ? "balanced"
                                                            : NULL;
    if (rule) {
        try_pattern(sketch, field, RULE_OPTION, "%s", rule);
    }
    /* A wildcard or a blank to fill in mostly comes once. So does an x among digits. */
    for (const char *sign = "*?#@x"; *sign != '\0' && !field->is_list; sign++) {
        if (field->has[(size_t)*sign] && (*sign != 'x' || field->has['1'])) {
            try_pattern(sketch, field, RULE_REQUIRE, "each count(%s, \"%c\") == 1", field->name,
                        *sign);
        }
    }
}

static void narrow_word(struct sketch *sketch, const struct field *field) {
    const struct sketch_rule *values = rule_for(sketch, field, RULE_VALUES);
    const bool is_open = field->kind == KIND_WORD &&
                         (!values || (values->ground == GROUND_GUESSED && *values->text == '['));
    if (!try_numeral(sketch, field, GROUND_PATTERN, NULL) && is_open) {
        const bool has_initials = has_own_initials(field);
        try_pattern(sketch, field, RULE_VALUES, "%s%s",
                    spell_letters(has_initials ? field->has_first : field->has, sketch->arena),
                    has_initials ? spell_letters(field->has_later, sketch->arena) : "");
    }
    const bool is_of_one_length = field->count > 1 && is_single(field->lengths);
    if (!rule_for(sketch, field, RULE_HIGH) &&
        (field->count >= FEWEST_FOR_A_RANGE || is_of_one_length) && field->lengths.high > 1) {
        try_pattern(sketch, field, RULE_LOW, "%lld", field->lengths.low);
        try_pattern(sketch, field, RULE_HIGH, "%lld", field->lengths.high);
    }
    if (!is_grid(field->row)) {
        add_word_patterns(sketch, field);
    }
}

/* Words that name no item bound all of a line's, though they may mean only one. */
static bool is_shared(const struct sketch *sketch, const struct field *field,
                      const struct sketch_rule *high) {
    const struct row *row = field->row;
    size_t count = 0;
    for (const struct field *each = row->fields; each != row->fields + row->count; each++) {
        const struct sketch_rule *other = rule_for(sketch, each, RULE_HIGH);
        count += other && !each->said_name && strcmp(other->text, high->text) == 0;
    }
    return count > 1 && !field->said_name && is_digit(*high->text) && is_repeated(field);
}

/* A guessed bound is kept at first to what was seen. */
static void narrow_number(struct sketch *sketch, const struct field *field) {
    const struct sketch_rule *high = rule_for(sketch, field, RULE_HIGH);
    const bool may_be_index = high ? is_shared(sketch, field, high)
                                   : field->count >= FEWEST_FOR_A_RANGE || !is_repeated(field);
    const bool is_index =
        (high && !is_digit(*high->text)) ||
        (may_be_index && !field->is_count && try_index(sketch, field, GROUND_PATTERN));
    if ((!high || !rule_for(sketch, field, RULE_LOW)) && field->values.low > 1 && !is_index &&
        !counts_cases(sketch, field)) {
        try_pattern(sketch, field, RULE_LOW, "%lld", field->is_count ? 2 : field->values.low);
    } else if (!rule_for(sketch, field, RULE_LOW) && field->values.low < 0) {
        try_pattern(sketch, field, RULE_LOW, "%lld", field->values.low);
    } else if (is_index && high && is_digit(*high->text) && field->values.low > 0) {
        try_pattern(sketch, field, RULE_LOW, "1");
    }
    if (!high && !is_index && !field->is_count && field->count >= FEWEST_FOR_A_RANGE) {
        try_pattern(sketch, field, RULE_HIGH, "%lld", field->values.high);
    }
}

static struct string_list kinds_of_cell(const struct sketch *sketch, const struct field *cell) {
    struct string_list kinds = is_number(cell) ? cell->words : string_list_new(sketch->arena);
    for (size_t code = '!'; code < LETTER_CODES && !is_number(cell); code++) {
        if (cell->has[code]) {
            string_list_format(&kinds, "\"%c\"", (char)code);
        }
    }
    return kinds;
}

bool try_cell(struct sketch *sketch, const struct row *grid, struct sketch_rule rule) {
    const struct string_list kinds = kinds_of_cell(sketch, grid->fields);
    const char *place = rule.text;
    bool is_kept = false;
    for (size_t i = 0; i < kinds.count && kinds.count <= MOST_KINDS_OF_CELL && !is_kept; i++) {
        rule.text = must_format(sketch->arena, "cell(%s) == %s", place, kinds.items[i]);
        is_kept = sketch_try(sketch, rule);
    }
    return is_kept;
}

static bool is_coordinate(const struct sketch *sketch, const struct field *field) {
    const struct sketch_rule *high = rule_for(sketch, field, RULE_HIGH);
    return is_number(field) && !field->is_list && !field->is_count &&
           field->row->piece->form == FORM_COLUMNS && (!high || !is_digit(*high->text));
}

/* Two numbers beside a grid are often a start, which is mostly open. */
static void add_place_patterns(struct sketch *sketch, const struct field *cell) {
    for (const struct field *one = sketch->fields; one + 1 < sketch->fields + sketch->field_count;
         one++) {
        if (one->row == one[1].row && (one > cell || !is_repeated(one)) &&
            is_coordinate(sketch, one) && is_coordinate(sketch, one + 1)) {
            const struct sketch_rule *low = rule_for(sketch, one, RULE_LOW);
            const char *step = low && *low->text == '0' ? "+1" : "";
            const char *place =
                must_format(sketch->arena, "%s%s, %s%s", one->name, step, one[1].name, step);
            one += try_cell(sketch, cell->row,
                            (struct sketch_rule){one > cell ? one + 1 : cell, RULE_REQUIRE, place,
                                                 .ground = GROUND_PATTERN});
        }
    }
}

static void add_grid_patterns(struct sketch *sketch, const struct field *cell) {
    const struct string_list kinds = kinds_of_cell(sketch, cell);
    add_place_patterns(sketch, cell);
    try_pattern(sketch, cell, RULE_OPTION, "symmetric");
    for (size_t i = 0; i < kinds.count; i++) {
        if (!is_number(cell) || strcmp(kinds.items[i], "0") == 0) {
            try_pattern(sketch, cell, RULE_OPTION, "diagonal %s", kinds.items[i]);
        }
    }
    const struct sketch_rule *high = rule_for(sketch, cell, RULE_HIGH);
    const bool are_labels = is_number(cell)
                                ? cell->values.high <= 9 &&
                                      (!high || (is_digit(high->text[0]) && high->text[1] == '\0'))
                                : kinds.count <= MOST_KINDS_OF_CELL;
    for (size_t i = 0; i < kinds.count; i++) {
        const char *kind = kinds.items[i];
        /* Among many letters or amounts, a few cells may still be marks. */
        const bool is_mark = is_number(cell) ? cell->values.low == -1 && *kind == '-'
                                             : !is_latin(kind[1]) && cell->has['.'];
        if ((are_labels || is_mark) && !try_pattern(sketch, cell, RULE_OPTION, "once %s", kind) &&
            !try_pattern(sketch, cell, RULE_OPTION, "twice %s", kind) &&
            !try_pattern(sketch, cell, RULE_OPTION, "border %s", kind) &&
            !try_pattern(sketch, cell, RULE_OPTION, "corners %s", kind) &&
            (kinds.count > 2 || is_number(cell))) {
            try_pattern(sketch, cell, RULE_OPTION, "some %s", kind);
        }
        for (const struct field *number = sketch->fields; are_labels && number != cell; number++) {
            if (may_bound(sketch, number, cell->row) && !number->is_count) {
                try_pattern(sketch, cell, RULE_REQUIRE, "each count(grid, %s) == %s", kind,
                            number->name);
            }
        }
    }
}

static void add_graph_patterns(struct sketch *sketch, const struct field *first, bool is_tree) {
    if (is_tree) {
        try_pattern(sketch, first, RULE_ROW_OPTION, "rooted");
        if (count_vertices(sketch, first->row) == 3) {
            try_pattern(sketch, first, RULE_ROW_OPTION, "ordered");
        }
        return;
    }
    if (!try_pattern(sketch, first, RULE_ROW_OPTION, "simple") &&
        !try_pattern(sketch, first, RULE_ROW_OPTION, "directed simple")) {
        try_pattern(sketch, first, RULE_ROW_OPTION, "loopless");
    }
    try_pattern(sketch, first, RULE_ROW_OPTION, "connected");
    /* Pairs that no sentence calls edges may be the ends of ranges. */
    if (rule_for(sketch, first, RULE_GRAPH)->source ||
        !try_pattern(sketch, first, RULE_ROW_OPTION, "ordered")) {
        try_pattern(sketch, first, RULE_ROW_OPTION, "acyclic");
    }
}

/* Only numbers that are bounded alike are of one kind, as the two ends of a range are. */
static bool are_alike(const struct sketch *sketch, const struct field *one,
                      const struct field *other) {
    const struct sketch_rule *highs[] = {rule_for(sketch, one, RULE_HIGH),
                                         rule_for(sketch, other, RULE_HIGH)};
    const struct sketch_rule *low = rule_for(sketch, other, RULE_LOW);
    return !(low && strstr(low->text, one->name)) && is_number(one) && is_number(other) &&
           !other->is_list && !one->is_count && !other->is_count &&
           (!highs[0] || !highs[1] || strcmp(highs[0]->text, highs[1]->text) == 0);
}

void add_key_patterns(struct sketch *sketch, const struct row *row, bool is_place) {
    for (const struct field *one = row->fields; one != row->fields + row->count; one++) {
        if (!is_place) {
            try_pattern(sketch, one, RULE_OPTION, "distinct");
        } else if (row->count > 2 && one + 1 != row->fields + row->count &&
                   are_alike(sketch, one, one + 1) &&
                   try_pattern(sketch, one + 1, RULE_REQUIRE, "distinct(%s, %s)", one->name,
                               one[1].name)) {
            return;
        }
    }
}

static void add_line_patterns(struct sketch *sketch, const struct row *row) {
    const struct field *first = row->fields;
    const struct field *last = &row->fields[row->count - 1];
    if ((last->is_list || row->count == 1) && is_repeated(last)) {
        try_pattern(sketch, last, RULE_OPTION, "distinct");
        if (is_number(last) && last->count > FEWEST_FOR_A_RANGE &&
            !has_option(sketch, last, RULE_OPTION, "descending")) {
            try_pattern(sketch, last, RULE_OPTION, "sorted");
        }
    } else if (is_repeated(first) && row->piece->form == FORM_COLUMNS) {
        try_pattern(sketch, first, RULE_ROW_OPTION, "distinct");
        add_key_patterns(sketch, row, !has_option(sketch, first, RULE_OPTION, "sorted"));
        if (first->count >= FEWEST_FOR_A_KEY &&
            try_pattern(sketch, first, RULE_OPTION, "distinct") && row->count == 2 &&
            are_alike(sketch, first, last)) {
            try_pattern(sketch, last, RULE_OPTION, "distinct");
        }
    } else if (row->count > 2 && may_bound(sketch, sketch->fields, row) &&
               !try_pattern(sketch, last, RULE_REQUIRE, "%s == %s", joined_names(sketch, row, "+"),
                            sketch->fields->name)) {
        try_pattern(sketch, last, RULE_REQUIRE, "%s == %s-1", joined_names(sketch, row, "+"),
                    sketch->fields->name);
    }
    /* Four numbers are mostly two points. */
    const size_t step = row->count == 4 ? 2 : 1;
    for (const struct field *one = first; one + step <= last; one++) {
        const struct field *other = one + step;
        if (are_alike(sketch, one, other) &&
            !try_pattern(sketch, other, RULE_REQUIRE, "%s < %s", one->name, other->name) &&
            !try_pattern(sketch, other, RULE_REQUIRE, "%s <= %s", one->name, other->name) &&
            one->count > 1) {
            try_pattern(sketch, other, RULE_REQUIRE, "%s != %s", one->name, other->name);
        }
    }
}

/* Where a number that is given once stands among the values of a list. */
static void place_among(struct sketch *sketch, const struct field *list,
                        const struct field *number) {
    const struct field *last = list > number ? list : number;
    /* A column is whole only after its loop. */
    last = list->is_list || last == number ? last : NULL;
    const char *const names[] = {list->name, number->name};
    if (!try_pattern(sketch, last, RULE_REQUIRE, "max(%s) <= %s", names[0], names[1])) {
        try_pattern(sketch, last, RULE_REQUIRE, "min(%s) <= %s", names[0], names[1]);
    }
    if (!try_pattern(sketch, last, RULE_REQUIRE, "%s < max(%s)", names[1], names[0])) {
        try_pattern(sketch, last, RULE_REQUIRE, "%s < sum(%s)", names[1], names[0]);
    }
}

void add_wary_patterns(struct sketch *sketch) {
    for (const struct field *field = sketch->fields; field != sketch->fields + sketch->field_count;
         field++) {
        const struct sketch_rule *low = rule_for(sketch, field, RULE_LOW);
        const long long seen = is_number(field) ? field->values.low : field->lengths.low;
        const long long least = lesser(seen, field->is_count || !is_number(field) ? 3 : 1);
        if (low && is_digit(*low->text) && low->text[1] == '\0' && *low->text - '0' < least &&
            !counts_cases(sketch, field) && field->decimals == 0 && field->kind != KIND_JOINED) {
            try_pattern(sketch, field, RULE_LOW, "%lld", least);
        }
        const bool is_list = is_number(field) && is_repeated(field) && field->row->count == 1 &&
                             !is_grid(field->row) &&
                             (field->is_list || sketch->layout.frame == FRAME_NONE);
        for (const struct field *number = sketch->fields;
             is_list && number != sketch->fields + sketch->field_count; number++) {
            if (is_number(number) && !is_repeated(number) && !number->is_count) {
                place_among(sketch, field, number);
            }
        }
    }
}

/* Where the samples cannot tell which of two numbers is the count, inputs in which they are equal
 * are right either way. */
static void equate_counts(struct sketch *sketch, const struct row *row, struct amount amount) {
    const struct hint *hint = row->piece->hint;
    const struct field *count = amount.count == 1 ? field_at(sketch, amount.numbers[0]) : NULL;
    const char *said = count ? count->said_name : NULL;
    if (!count || sketch->function ||
        (hint && said &&
         ((hint->rows_name && strcmp(hint->rows_name, said) == 0) ||
          (hint->length_name && strcmp(hint->length_name, said) == 0)))) {
        return;
    }
    for (const struct field *other = sketch->fields; other != row->fields; other++) {
        if (other != count && may_bound(sketch, other, row)) {
            const struct field *later = other > count ? other : count;
            try_pattern(sketch, later, RULE_REQUIRE, "%s == %s",
                        (later == count ? other : count)->name, later->name);
        }
    }
}

void add_patterns(struct sketch *sketch) {
    for (const struct row *row = sketch->rows; row != sketch->rows + sketch->row_count; row++) {
        equate_counts(sketch, row, row->piece->rows);
        equate_counts(sketch, row, row->piece->length);
        const struct sketch_rule *graph =
            row->count ? rule_for(sketch, row->fields, RULE_GRAPH) : NULL;
        for (size_t i = count_vertices(sketch, row); i < row->count; i++) {
            if (row->fields[i].kind != KIND_JOINED) {
                (is_number(&row->fields[i]) ? narrow_number : narrow_word)(sketch, &row->fields[i]);
            }
        }
        if (graph) {
            add_graph_patterns(sketch, row->fields, graph->text[0] == 't');
        } else if (is_grid(row)) {
            add_grid_patterns(sketch, row->fields);
        } else if (row->count != 0) {
            add_line_patterns(sketch, row);
        }
    }
}
