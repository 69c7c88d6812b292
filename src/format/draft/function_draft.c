/* A place in the arguments is described from a JSON array of all the values that stand there. */
#include "format/draft/function_draft.h"

#include "format/draft/guesses.h"
#include "format/parse/numeral.h"
#include "language/pattern.h"
#include "memory/must.h"
#include "memory/string_set.h"
#include "text/language.h"
#include "text/text_lines.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>

enum { COMMENT_COLUMN = 40, WIDEST_TUPLE = 6, MOST_DECIMALS = 9, MOST_CHOICES = 4 };

struct drafter {
    struct writer *out;
    struct arena *arena;
    json_t *held;   /* all that is to be released */
    json_t *counts; /* by name, each number so far that could be a length, in every example */
    int indent;
};

static json_t *new_array(const struct drafter *drafter) {
    json_t *array = json_array();
    json_array_append_new(drafter->held, array);
    return array;
}

PRINTF_LIKE(3)
static void write_line(const struct drafter *drafter, bool is_guess, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_format(drafter->out, "%*s%-*s%s%s\n", drafter->indent, "",
                 is_guess ? COMMENT_COLUMN - drafter->indent : 0,
                 must_vformat(drafter->arena, format, arguments), is_guess ? " # " : "",
                 is_guess ? tr("guess") : "");
    va_end(arguments);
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

/* Rounded outwards. */
static struct range range_of(const json_t *numbers) {
    struct range range =
        json_array_size(numbers) != 0 ? (struct range){LLONG_MAX, LLONG_MIN} : just(1);
    for (size_t i = 0; i < json_array_size(numbers); i++) {
        const json_t *number = json_array_get(numbers, i);
        const double real = fmax(-1e9, fmin(json_real_value(number), 1e9));
        range.low = lesser(range.low, json_integer_value(number) + (long long)floor(real));
        range.high = greater(range.high, json_integer_value(number) + (long long)ceil(real));
    }
    return range;
}

static const char *guess_numbers(const struct drafter *drafter, const json_t *numbers,
                                 bool may_be_flags) {
    unsigned decimals = 0;
    for (size_t i = 0; i < json_array_size(numbers); i++) {
        const json_t *number = json_array_get(numbers, i);
        while (json_is_real(number) && decimals < MOST_DECIMALS &&
               (decimals == 0 ||
                fabs(remainder(json_real_value(number) * pow(10, decimals), 1)) > 1e-6)) {
            decimals++;
        }
    }
    const struct range range = guess_range(
        range_of(numbers), may_be_flags && json_array_size(numbers) >= 4, decimals != 0);
    const long long one = power(10, decimals);
    return must_format(drafter->arena, "%s..%s", numeral(times(range.low, one), decimals).text,
                       numeral(times(range.high, one), decimals).text);
}

static const char *guess_values(const struct drafter *drafter, const json_t *values, bool is_grid) {
    const json_t *first = json_array_get(values, 0);
    if (!json_is_string(first)) {
        return json_is_boolean(first) ? "true|false" : guess_numbers(drafter, values, true);
    }
    bool has[256] = {false};
    struct string_set different = {0};
    struct string_list words = string_list_new(drafter->arena);
    for (size_t i = 0; i < json_array_size(values); i++) {
        const char *word = json_string_value(json_array_get(values, i));
        for (const char *letter = word; word && *letter != '\0'; letter++) {
            has[(unsigned char)*letter] = true;
        }
        if (word && *word != '\0' && string_set_add(&different, word) == words.count) {
            string_list_add(&words, word);
        }
    }
    string_set_release(&different);
    const bool are_few = !is_grid && words.count > 1 && words.count <= MOST_CHOICES &&
                         2 * words.count < json_array_size(values);
    if (are_few || memchr(has + LETTER_CODES, true, sizeof has - LETTER_CODES)) {
        return spell_choice(&words, drafter->arena);
    }
    const char *letters = words.count != 0 ? guess_letters(has, is_grid, drafter->arena) : "[a-z]";
    const struct range seen = range_of(lengths_of(drafter, values));
    const struct range lengths = guess_range(seen, false, false);
    return is_grid || (seen.low == 1 && seen.high == 1 && json_array_size(values) > 3)
               ? letters
               : must_format(drafter->arena, "%s{%lld,%lld}", letters, lengths.low, lengths.high);
}

/* The name of an earlier number that is always these lengths, or else of a new one. */
static const char *count_for(const struct drafter *drafter, json_t *lengths, const char *name,
                             const char *suffix) {
    for (void *at = json_object_iter(drafter->counts); at && drafter->indent == 0;
         at = json_object_iter_next(drafter->counts, at)) {
        if (json_equal(json_object_iter_value(at), lengths)) {
            return json_object_iter_key(at);
        }
    }
    name = must_format(drafter->arena, "%s_%s", name, suffix);
    write_line(drafter, true, "let %s:%s", name, guess_numbers(drafter, lengths, false));
    if (drafter->indent == 0) {
        json_object_set(drafter->counts, name, lengths);
    }
    return name;
}

/* Whether in each list all the items have one length, and some list has several to show it. */
static bool are_rectangles(const struct drafter *drafter, const json_t *lists) {
    bool are = range_of(lengths_of(drafter, lists)).high > 1;
    for (size_t i = 0; are && i < json_array_size(lists); i++) {
        const struct range widths = range_of(lengths_of(drafter, json_array_get(lists, i)));
        are = widths.low == widths.high && widths.low != 0 &&
              length_of(json_array_get(lists, i)) != 0;
    }
    return are;
}

/* For lists that all have one length, or for strings that were split into those. A time makes its
 * line one string, so in a list it takes a line of its own. */
static void describe_tuple(const struct drafter *drafter, const json_t *tuples, const char *name,
                           bool is_string) {
    const char *line = is_string ? " string" : "";
    for (size_t i = 0; i < json_array_size(json_array_get(tuples, 0)); i++) {
        const json_t *column = column_of(drafter, tuples, i);
        char *all = json_dumps(column, JSON_COMPACT);
        const bool are_times = has_match("^.(\"([01][0-9]|2[0-3]):[0-5][0-9]\".)+$", all);
        free(all);
        if (are_times && !is_string && *line != '\0') {
            write_line(drafter, true, "%s", line + 1);
            line = "";
        }
        line = must_format(drafter->arena, "%s %s_%zu:%s", line, name, i + 1,
                           are_times ? "00..23 & \":\" & 00..59"
                                     : guess_values(drafter, column, false));
        if ((are_times && !is_string) || i + 1 == json_array_size(json_array_get(tuples, 0))) {
            write_line(drafter, true, "%s", line + 1);
            line = "";
        }
    }
}

/* Strings such as "09:10 IN 7" as lists of their words; NULL unless all have as many. */
static json_t *split_records(const struct drafter *drafter, const json_t *strings) {
    json_t *records = new_array(drafter);
    bool are_records = json_array_size(strings) > 1;
    for (size_t i = 0; are_records && i < json_array_size(strings); i++) {
        const char *string = json_string_value(json_array_get(strings, i));
        are_records = string && has_match("^[^ ]+( [^ ]+){1,5}$|^[0-9]{2}:[0-9]{2}$", string);
        json_t *record = new_array(drafter);
        char *rest = are_records ? must_string(drafter->arena, text_of(string)) : NULL;
        for (const char *word; (word = strsep(&rest, " "));) {
            json_array_append_new(record, json_string(word));
        }
        json_array_append(records, record);
        are_records &= json_array_size(record) == json_array_size(json_array_get(records, 0));
    }
    return are_records ? records : NULL;
}

static void describe(struct drafter *drafter, json_t *values, const char *name);

/* Lists of lists, or of strings that are a grid's rows. False for anything else. */
static bool describe_table(struct drafter *drafter, json_t *lists, const char *name,
                           const char *rows) {
    struct arena *arena = drafter->arena;
    const char *label = drafter->indent == 0 ? must_format(arena, "%s = ", name) : "";
    json_t *items = items_of(drafter, lists);
    const bool is_nested = json_is_array(json_array_get(items, 0));
    json_t *cells = is_nested ? items_of(drafter, items) : items;
    const json_t *cell = json_array_get(cells, 0);
    json_t *columns = lengths_of(drafter, column_of(drafter, lists, 0));
    const struct range widths = range_of(lengths_of(drafter, items));
    const bool is_tuple = is_nested && !json_is_array(cell) && widths.low == widths.high &&
                          widths.low != 0 && widths.low <= WIDEST_TUPLE &&
                          !has_match("board|grid|map|mat|land", name) &&
                          (widths.low == 2 || strstr(name, "quer") ||
                           !json_equal(columns, lengths_of(drafter, lists)));
    const char *values = guess_values(drafter, cells, true);
    const bool has_letters = json_is_string(cell) && values[0] == '[' && !strchr(values, ' ') &&
                             (range_of(lengths_of(drafter, cells)).high == 1) == is_nested &&
                             range_of(lengths_of(drafter, cells)).low != 0;
    const json_t *records = split_records(drafter, items);
    if (!is_tuple && !records && are_rectangles(drafter, lists) &&
        (has_letters || (is_nested && json_is_number(cell)))) {
        write_line(drafter, true, "%sgrid %s %s %s%s", label, rows,
                   count_for(drafter, columns, name, "width"), values,
                   has_letters && is_nested ? " spaced" : "");
        return true;
    }
    if (!is_nested && !records) {
        return false;
    }
    write_line(drafter, false, "%srepeat %s", label, rows);
    drafter->indent += 2;
    if (records || (is_tuple && widths.low > 1)) {
        describe_tuple(drafter, records ? records : items, name, records);
    } else {
        describe(drafter, items, must_format(arena, "%s_row", name));
    }
    drafter->indent -= 2;
    write_line(drafter, false, "end");
    return true;
}

static void describe(struct drafter *drafter, json_t *values, const char *name) {
    if (!json_is_array(json_array_get(values, 0))) {
        const bool is_number = json_is_number(json_array_get(values, 0));
        write_line(drafter, true, "%s:%s", name,
                   is_number ? guess_numbers(drafter, values, false)
                             : guess_values(drafter, values, false));
        json_object_set(drafter->counts, name, values);
        return;
    }
    const char *length = count_for(drafter, lengths_of(drafter, values), name, "length");
    if (!describe_table(drafter, values, name, length)) {
        write_line(drafter, true, "%s[%s]:%s", name, length,
                   guess_values(drafter, items_of(drafter, values), false));
    }
}

const struct function_example *draft_function(struct text pasted, struct writer *description,
                                              struct arena *arena, puri_error *error) {
    struct prototype function;
    const struct function_example *examples =
        find_function_examples(pasted, &function, arena, error);
    if (!examples) {
        return NULL;
    }
    struct drafter drafter = {description, arena, json_array(), json_object(), .indent = 0};
    json_t *rows = new_array(&drafter);
    for (const struct function_example *each = examples; each->answer.bytes; each++) {
        json_t *row = new_array(&drafter);
        json_array_append(rows, row);
        for (struct text rest = each->arguments; rest.length != 0;) {
            const struct text line = take_line(&rest);
            json_array_append_new(row, json_loadb(line.bytes, line.length, JSON_DECODE_ANY, NULL));
        }
    }
    description->length = 0;
    write_format(description, "format %d\n# %s\n", FORMAT_VERSION,
                 tr("Drafted from a sample. Check each guess against the statement, then "
                    "delete its `# guess`."));
    const bool is_unordered = text_after(pasted, "any order").bytes;
    write_line(&drafter, is_unordered, "function%s%s", function.name ? " solution" : "",
               is_unordered ? " unordered" : "");
    for (size_t i = 0; function.arguments[i]; i++) {
        describe(&drafter, column_of(&drafter, rows, i), function.arguments[i]);
    }
    json_decref(drafter.counts);
    json_decref(drafter.held);
    return examples;
}
