/* The text of forklift in either form: the function's arguments, as a JSON object or as two
 * arrays, or the plain form. Its instance is a puri_forklift. */
#include "base/utf8.h"
#include "grid/alphabet.h"
#include "problems/forklift/forklift_arrays.h"
#include "problems/forklift/forklift_json.h"
#include "problems/forklift/forklift_plain.h"
#include "problems/forklift/forklift_rules.h"

#include <stdio.h>

/* Where a value is: under a key, or in the array under it. */
struct path {
    const char *key;
    bool is_item;
    size_t index;
};

static void place_error(struct reader *reader, struct path path) {
    snprintf(reader->error.path, sizeof reader->error.path, path.is_item ? "%s[%zu]" : "%s",
             path.key, path.index);
}

static void refuse(struct reader *reader, struct path path, const char *what, const char *found) {
    fail(&reader->error, PURI_INVALID_INPUT, N_("expected %s, found %s"), what, found);
    place_error(reader, path);
}

static const char *kind_of(const json_t *value) {
    static const char *const KINDS[] = {
        [JSON_OBJECT] = N_("an object"), [JSON_ARRAY] = N_("an array"),
        [JSON_STRING] = N_("a string"),  [JSON_INTEGER] = N_("a number"),
        [JSON_REAL] = N_("a number"),    [JSON_TRUE] = "true",
        [JSON_FALSE] = "false",          [JSON_NULL] = "null"};
    return value ? KINDS[json_typeof(value)] : N_("no such key");
}

static void check_count(struct reader *reader, struct path path, const struct bound *bound,
                        size_t count) {
    reader_check_bound(reader, reader->start, bound, (long long)count);
    if (!reader_ok(reader)) {
        reader->error.line = 0;
        reader->error.column = 0;
        place_error(reader, path);
    }
}

/* The array of strings under `key`, with as many items as `bound` allows. */
static const json_t *read_strings(struct reader *reader, const json_t *arguments, const char *key,
                                  const struct bound *bound) {
    const json_t *strings = json_object_get(arguments, key);
    if (!json_is_array(strings)) {
        refuse(reader, (struct path){.key = key}, N_("an array of strings"), kind_of(strings));
        return NULL;
    }
    check_count(reader, (struct path){.key = key}, bound, json_array_size(strings));
    for (size_t i = 0; i < json_array_size(strings) && reader_ok(reader); i++) {
        const json_t *item = json_array_get(strings, i);
        if (!json_is_string(item)) {
            refuse(reader, (struct path){key, true, i}, N_("a string"), kind_of(item));
        }
    }
    return reader_ok(reader) ? strings : NULL;
}

static struct text string_at(const json_t *strings, size_t index) {
    const json_t *string = json_array_get(strings, index);
    return (struct text){json_string_value(string), json_string_length(string)};
}

static void check_row(struct reader *reader, struct text row, size_t index, size_t columns,
                      bool is_small) {
    const struct path path = {FORKLIFT_STORAGE_KEY, true, index};
    struct alphabet alphabet =
        alphabet_of(is_small ? "abcdefghijklmnopqrstuvwxyz" : FORKLIFT_GRID.alphabet);
    size_t spelt = alphabet_span(&alphabet, row.bytes, row.length);
    if (spelt < row.length) {
        size_t length = utf8_decode(row.bytes + spelt, row.length - spelt).length;
        refuse(reader, path,
               forklift_expectation(reader, row.bytes[spelt], is_small, FORKLIFT_GRID.cell_name),
               quote(row.bytes + spelt, length).text);
    } else if (index == 0) {
        check_count(reader, path, &FORKLIFT_COLUMNS, columns);
    } else if (row.length != columns) {
        fail(&reader->error, PURI_INVALID_INPUT,
             N_("expected a row of length %zu, found one of length %zu"), columns, row.length);
        place_error(reader, path);
    }
}

static void *take(struct reader *reader, size_t count, size_t item_size) {
    void *items = reader_ok(reader) ? arena_take(reader->arena, count, item_size) : NULL;
    if (reader_ok(reader) && !items) {
        fail_no_memory(&reader->error);
    }
    return items;
}

/* Returns whether it is in small letters. */
static bool read_storage(struct reader *reader, const json_t *arguments, puri_grid *storage) {
    const json_t *strings = read_strings(reader, arguments, FORKLIFT_STORAGE_KEY, &FORKLIFT_ROWS);
    const size_t rows = json_array_size(strings);
    const size_t columns = string_at(strings, 0).length;
    const bool is_small = columns != 0 && !reader_is_strict(reader) &&
                          is_small_letter(string_at(strings, 0).bytes[0]);
    for (size_t row = 0; row < rows && reader_ok(reader); row++) {
        check_row(reader, string_at(strings, row), row, columns, is_small);
    }
    char *cells = take(reader, rows, columns);
    for (size_t row = 0; row < rows && cells; row++) {
        memcpy(cells + row * columns, string_at(strings, row).bytes, columns);
    }
    for (size_t i = 0; is_small && cells && i < rows * columns; i++) {
        cells[i] = as_capital(cells[i]);
    }
    *storage = (puri_grid){rows, columns, columns, cells};
    return is_small;
}

static void read_requests(struct reader *reader, const json_t *arguments, bool is_small,
                          puri_forklift *forklift) {
    const json_t *strings =
        read_strings(reader, arguments, FORKLIFT_REQUESTS_KEY, &FORKLIFT_REQUESTS);
    const size_t count = json_array_size(strings);
    puri_forklift_request *requests = take(reader, count, sizeof *requests);
    for (size_t i = 0; i < count && reader_ok(reader); i++) {
        struct text word = string_at(strings, i);
        if (!forklift_parse_request(word, is_small, &requests[i])) {
            refuse(reader, (struct path){FORKLIFT_REQUESTS_KEY, true, i},
                   forklift_expectation(reader, word.bytes[0], is_small, FORKLIFT_REQUEST),
                   quote(word.bytes, word.length).text);
        }
    }
    forklift->request_count = count;
    forklift->requests = requests;
}

static void check_keys(struct reader *reader, json_t *arguments, const char *opening) {
    for (void *at = json_object_iter(arguments); at; at = json_object_iter_next(arguments, at)) {
        const char *key = json_object_iter_key(at);
        if (strcmp(key, FORKLIFT_STORAGE_KEY) != 0 && strcmp(key, FORKLIFT_REQUESTS_KEY) != 0) {
            reader_fail(reader, opening, N_("expected %s, found %s"),
                        N_("only the keys storage and requests"), quote(key, strlen(key)).text);
        }
    }
}

/* Releases the arguments. */
static void read_arguments(struct reader *reader, json_t *arguments, puri_forklift *forklift) {
    const bool is_small = reader_ok(reader) && read_storage(reader, arguments, &forklift->storage);
    if (reader_ok(reader)) {
        read_requests(reader, arguments, is_small, forklift);
    }
    json_decref(arguments);
}

static bool is_json_space(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
}

static void read_input(struct reader *reader, void *instance) {
    struct reader ahead = *reader;
    const char *first = reader_is_exhausted(&ahead) ? "" : ahead.at;
    if (*first == '{') {
        json_t *arguments = forklift_read_json(reader);
        /* Any JSON whitespace may follow, at every reach. */
        while (reader->at < reader->end && is_json_space(*reader->at)) {
            reader->at++;
        }
        check_keys(reader, arguments, first);
        read_arguments(reader, arguments, instance);
    } else if (!reader_is_strict(reader) && forklift_opens_arrays(ahead)) {
        read_arguments(reader, forklift_read_arrays(reader), instance);
    } else if (*first == '[') {
        reader_fail_at_letter(reader, first, N_("an object with the keys storage and requests"));
    } else {
        forklift_plain.read(reader, instance);
    }
}

const struct core forklift_core = {
    .slug = "forklift",
    .number = "388353",
    .instance_size = sizeof(puri_forklift),
    .read = read_input,
    .solve = forklift_write_answer,
};
