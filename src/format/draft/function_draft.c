/* A place in the arguments is described from a JSON array of all the values that stand there. */
#include "format/draft/function_draft.h"

#include "base/failure.h"
#include "language/pattern.h"
#include "text/language.h"
#include "text/text_lines.h"

#include <jansson.h>
#include <stdlib.h>

enum { WIDEST_TUPLE = 6, MOST_CHOICES = 4 };

static const struct amount ONE = {.extra = 1};

struct drafter {
    struct sketch *sketch;
    json_t *held;                 /* all that is to be released */
    json_t *numbers[MOST_PIECES]; /* of each piece that could be a length, in every example */
    const char *argument;
    unsigned depth;
    bool is_full;
};

static json_t *new_array(const struct drafter *drafter) {
    json_t *array = json_array();
    json_array_append_new(drafter->held, array);
    return array;
}

static size_t length_of(const json_t *value) {
    return json_is_string(value) ? json_string_length(value) : json_array_size(value);
}

static json_t *items_of(const struct drafter *drafter, const json_t *lists) {
    json_t *items = new_array(drafter);
    for (size_t i = 0; i < json_array_size(lists); i++) {
        json_array_extend(items, json_array_get(lists, i));
    }
    return items;
}

static json_t *column_of(const struct drafter *drafter, const json_t *lists, size_t column) {
    json_t *items = new_array(drafter);
    for (size_t i = 0; i < json_array_size(lists); i++) {
        json_array_append(items, json_array_get(json_array_get(lists, i), column));
    }
    return items;
}

static json_t *lengths_of(const struct drafter *drafter, const json_t *values) {
    json_t *lengths = new_array(drafter);
    for (size_t i = 0; i < json_array_size(values); i++) {
        json_array_append_new(lengths,
                              json_integer((json_int_t)length_of(json_array_get(values, i))));
    }
    return lengths;
}

static struct range range_of_lengths(const json_t *values) {
    struct range range = json_array_size(values) != 0 ? (struct range){LLONG_MAX, 0} : just(1);
    for (size_t i = 0; i < json_array_size(values); i++) {
        const long long length = (long long)length_of(json_array_get(values, i));
        range = (struct range){lesser(range.low, length), greater(range.high, length)};
    }
    return range;
}

/* Only in a record may a string be a number or a time. */
static struct sample_word word_of(const json_t *value, bool is_in_record, struct arena *arena) {
    if (json_is_string(value)) {
        struct sample_word word =
            sample_word(text_of(must_format(arena, "%s", json_string_value(value))));
        word.kind = is_in_record || word.kind == KIND_FOREIGN ? word.kind : KIND_WORD;
        return word;
    }
    if (!json_is_real(value)) {
        return sample_word(
            text_of(must_format(arena, "%lld", (long long)json_integer_value(value))));
    }
    struct text real = text_of(must_format(arena, "%.9f", json_real_value(value)));
    while (real.bytes[real.length - 1] == '0' && real.bytes[real.length - 2] != '.') {
        real.length--;
    }
    return sample_word(real);
}

static void fill(struct drafter *drafter, struct field *field, const char *name,
                 const json_t *values) {
    struct sketch *sketch = drafter->sketch;
    const struct piece *piece = field->row->piece;
    const bool is_in_record = piece->keyword && strcmp(piece->keyword, "string") == 0;
    field->name = name;
    for (size_t i = 0; i < json_array_size(values); i++) {
        observe(sketch, field, word_of(json_array_get(values, i), is_in_record, sketch->arena),
                (struct text){0});
    }
    const size_t kinds = field->words.count;
    if (json_is_boolean(json_array_get(values, 0))) {
        field->kind = KIND_FOREIGN;
        sketch->rules[sketch->rule_count++] =
            (struct sketch_rule){field, RULE_VALUES, .text = "true|false"};
    } else if (field->kind == KIND_WORD && !is_grid(field->row) && kinds > 1 &&
               kinds <= MOST_CHOICES && 2 * kinds < field->count && field->lengths.low != 0 &&
               !has_match("^[0-9]", field->words.items[0])) {
        sketch->rules[sketch->rule_count++] =
            (struct sketch_rule){field, RULE_VALUES, spell_choice(&field->words, sketch->arena),
                                 .ground = GROUND_GUESSED};
    }
}

/* With several fields, `values` are tuples. Returns the piece's number. */
static unsigned char add_piece(struct drafter *drafter, struct piece piece, const char *name,
                               const json_t *values) {
    struct input_layout *layout = &drafter->sketch->layout;
    struct row *row = NULL;
    piece.depth = drafter->depth;
    piece.argument = piece.keyword && strcmp(piece.keyword, "let") == 0 ? NULL : drafter->argument;
    if (layout->count < MOST_PIECES) {
        layout->pieces[layout->count] = piece;
        row = add_row(drafter->sketch, &layout->pieces[layout->count], text_of(""), piece.width);
    }
    if (!row) {
        drafter->is_full = true;
        return 0;
    }
    const bool are_tuples = piece.form == FORM_COLUMNS && !is_one_line(&piece);
    for (size_t i = 0; i < row->count; i++) {
        fill(drafter, &row->fields[i],
             are_tuples ? must_format(drafter->sketch->arena, "%s_%zu", name, i + 1) : name,
             are_tuples ? column_of(drafter, values, i) : values);
    }
    return (unsigned char)layout->count++;
}

static unsigned char add_single(struct drafter *drafter, const char *keyword, const char *name,
                                json_t *values) {
    const unsigned char number = add_piece(
        drafter, (struct piece){FORM_COLUMNS, ONE, .width = 1, .keyword = keyword}, name, values);
    drafter->numbers[number] = drafter->depth == 0 ? values : NULL;
    return number;
}

static bool are_lengths(const json_t *numbers, const json_t *lengths, bool is_one_less) {
    bool are = json_array_size(numbers) == json_array_size(lengths);
    for (size_t i = 0; are && i < json_array_size(numbers); i++) {
        const json_t *number = json_array_get(numbers, i);
        are = json_is_integer(number) &&
              json_integer_value(number) ==
                  json_integer_value(json_array_get(lengths, i)) + is_one_less;
    }
    return are;
}

/* An earlier number that is always these lengths, or else a new one. A tree's edges are one fewer.
 */
static struct amount count_for(struct drafter *drafter, json_t *lengths, bool may_be_edges,
                               const char *name, const char *suffix) {
    struct sketch *sketch = drafter->sketch;
    struct amount amount = {.factor = 1, .count = 1};
    unsigned char *piece = &amount.numbers->piece;
    for (; *piece < sketch->layout.count; ++*piece) {
        const json_t *numbers = drafter->depth == 0 ? drafter->numbers[*piece] : NULL;
        amount.extra = may_be_edges && numbers && are_lengths(numbers, lengths, true) ? -1 : 0;
        if (amount.extra != 0 || (numbers && are_lengths(numbers, lengths, false))) {
            break;
        }
    }
    if (*piece == sketch->layout.count) {
        *piece =
            add_single(drafter, "let", must_format(sketch->arena, "%s_%s", name, suffix), lengths);
    }
    field_at(sketch, amount.numbers[0])->is_count = true;
    return amount;
}

/* Whether in each list all the items have one length, and some list has several to show it. */
static bool are_rectangles(const json_t *lists) {
    bool are = range_of_lengths(lists).high > 1;
    for (size_t i = 0; are && i < json_array_size(lists); i++) {
        const struct range widths = range_of_lengths(json_array_get(lists, i));
        are = widths.low == widths.high && widths.low != 0 &&
              length_of(json_array_get(lists, i)) != 0;
    }
    return are;
}

/* Strings such as "09:10 IN 7" as lists of their words; NULL unless all have as many. */
static json_t *split_records(const struct drafter *drafter, const json_t *strings) {
    json_t *records = new_array(drafter);
    bool are_records = json_array_size(strings) > 1;
    for (size_t i = 0; are_records && i < json_array_size(strings); i++) {
        const char *string = json_string_value(json_array_get(strings, i));
        are_records = string && has_match("^[^ ]+( [^ ]+){1,5}$|^[0-9]{2}:[0-9]{2}$", string);
        json_t *record = new_array(drafter);
        char *rest = are_records ? must_string(drafter->sketch->arena, text_of(string)) : NULL;
        for (const char *word; (word = strsep(&rest, " "));) {
            json_array_append_new(record, json_string(word));
        }
        json_array_append(records, record);
        are_records &= json_array_size(record) == json_array_size(json_array_get(records, 0));
    }
    return are_records ? records : NULL;
}

static bool are_cells(const json_t *strings, bool is_nested) {
    const struct range lengths = range_of_lengths(strings);
    bool are = lengths.low != 0 && (lengths.high == 1) == is_nested;
    for (size_t i = 0; are && i < json_array_size(strings); i++) {
        const char *string = json_string_value(json_array_get(strings, i));
        are = string && has_match("^[!-~]+$", string);
    }
    return are;
}

static bool are_times(const json_t *values) {
    char *all = json_dumps(values, JSON_COMPACT);
    const bool are = has_match("^.(\"([01][0-9]|2[0-3]):[0-5][0-9]\".)+$", all);
    free(all);
    return are;
}

/* A time makes its line one string, so where tuples have any, each item takes a line of its own. */
static void add_tuples(struct drafter *drafter, struct piece piece, const char *name,
                       const json_t *tuples) {
    bool has_times = false;
    piece.form = FORM_COLUMNS;
    piece.width = json_array_size(json_array_get(tuples, 0));
    for (size_t i = 0; i < piece.width && !piece.keyword; i++) {
        has_times |= are_times(column_of(drafter, tuples, i));
    }
    add_piece(drafter, has_times ? (struct piece){FORM_NEST, .rows = piece.rows} : piece, name,
              tuples);
    drafter->depth++;
    for (size_t i = 0; i < piece.width && has_times; i++) {
        json_t *column = column_of(drafter, tuples, i);
        add_single(drafter, are_times(column) ? "string" : NULL,
                   must_format(drafter->sketch->arena, "%s_%zu", name, i + 1), column);
    }
    drafter->depth--;
}

static void describe(struct drafter *drafter, json_t *values, const char *name) {
    if (!json_is_array(json_array_get(values, 0))) {
        add_single(drafter, NULL, name, values);
        return;
    }
    json_t *items = items_of(drafter, values);
    const bool is_nested = json_is_array(json_array_get(items, 0));
    json_t *cells = is_nested ? items_of(drafter, items) : items;
    const json_t *cell = json_array_get(cells, 0);
    json_t *columns = lengths_of(drafter, column_of(drafter, values, 0));
    const struct range widths = range_of_lengths(items);
    const bool is_tuple = is_nested && !json_is_array(cell) && is_single(widths) &&
                          widths.low != 0 && widths.low <= WIDEST_TUPLE &&
                          !has_match("board|grid|map|mat|land", name) &&
                          (widths.low == 2 || strstr(name, "quer") ||
                           !json_equal(columns, lengths_of(drafter, values)));
    const json_t *records = split_records(drafter, items);
    struct piece piece = {FORM_LIST,
                          count_for(drafter, lengths_of(drafter, values), is_tuple, name, "length"),
                          .width = 1};
    if (records || (is_tuple && widths.low > 1)) {
        piece.keyword = records ? "string" : NULL;
        add_tuples(drafter, piece, name, records ? records : items);
    } else if (!is_tuple && are_rectangles(values) &&
               (are_cells(cells, is_nested) || (is_nested && json_is_number(cell)))) {
        piece.form = json_is_number(cell) ? FORM_LIST : FORM_LETTERS;
        piece.length = count_for(drafter, columns, false, name, "width");
        piece.keyword = is_nested && !json_is_number(cell) ? " spaced" : NULL;
        add_piece(drafter, piece, name, cells);
    } else if (!is_nested) {
        add_piece(drafter, (struct piece){FORM_LIST, ONE, piece.rows, .width = 1}, name, items);
    } else if (!drafter->is_full) {
        add_piece(drafter, (struct piece){FORM_NEST, .rows = piece.rows}, name, NULL);
        drafter->depth++;
        describe(drafter, items, must_format(drafter->sketch->arena, "%s_row", name));
        drafter->depth--;
    }
}

struct sketch *sketch_of_function(const struct prototype *function,
                                  const struct function_example *examples, struct arena *arena,
                                  puri_error *error) {
    struct sketch *sketch = must_take(arena, 1, sizeof *sketch);
    sketch->arena = arena;
    sketch->samples = must_take(arena, MOST_FUNCTION_EXAMPLES, sizeof *sketch->samples);
    sketch->function = must_format(arena, "function%s", function->name ? " solution" : "");
    if (function->unordered != 0) {
        sketch->function = must_format(arena, "%s unordered  # %s", sketch->function, tr("guess"));
    }
    struct drafter drafter = {sketch, .held = json_array()};
    json_t *rows = new_array(&drafter);
    for (const struct function_example *each = examples; each->answer.bytes; each++) {
        json_t *row = new_array(&drafter);
        json_array_append(rows, row);
        sketch->samples[sketch->sample_count++].text = each->arguments;
        for (struct text rest = each->arguments; rest.length != 0;) {
            const struct text line = take_line(&rest);
            json_array_append_new(row, json_loadb(line.bytes, line.length, JSON_DECODE_ANY, NULL));
        }
    }
    for (size_t i = 0; (drafter.argument = function->arguments[i]); i++) {
        describe(&drafter, column_of(&drafter, rows, i), drafter.argument);
    }
    json_decref(drafter.held);
    if (drafter.is_full || !takes_samples(sketch)) {
        fail(error, PURI_INVALID_INPUT,
             N_("no description could be drafted from this; is it an example's input?"));
        return NULL;
    }
    return sketch;
}
