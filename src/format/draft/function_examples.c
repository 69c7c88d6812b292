#include "format/draft/function_examples.h"

#include "base/failure.h"
#include "base/sizes.h"
#include "format/check/pasted_input.h"
#include "judge/arguments.h"
#include "language/pattern.h"
#include "memory/must.h"
#include "text/text_lines.h"

#include <jansson.h>

enum { MOST_LINES_IN_A_ROW = 100 };

struct finder {
    struct text rest;
    struct string_list names;
    struct function_example *examples;
    size_t count;
    const char *unread; /* the first example that could not be added */
    struct arena *arena;
};

static bool are_values(struct text lines, size_t count) {
    bool are = count_lines(lines) == count;
    while (are && lines.length != 0) {
        const struct text line = take_line(&lines);
        json_t *value = json_loadb(line.bytes, line.length, JSON_DECODE_ANY, NULL);
        are = value;
        json_decref(value);
    }
    return are;
}

/* The last value is the answer. */
static bool add_example(struct finder *finder, struct text lines) {
    if (finder->count == MOST_FUNCTION_EXAMPLES || !are_values(lines, finder->names.count + 1)) {
        return false;
    }
    struct text answer = lines;
    for (size_t i = 0; i < finder->names.count; i++) {
        take_line(&answer);
    }
    finder->examples[finder->count++] =
        (struct function_example){{lines.bytes, lines.length - answer.length}, answer};
    return true;
}

/* It goes on while a list is open. */
static const char *take_row(struct finder *finder) {
    const char *row = must_string(finder->arena, take_line(&finder->rest));
    for (size_t i = 0; i < MOST_LINES_IN_A_ROW &&
                       has_match("[[,] *\r?$", row + strlen(row) - smaller(strlen(row), 4));
         i++) {
        row = must_format(finder->arena, "%s%s", row,
                          must_string(finder->arena, take_line(&finder->rest)));
    }
    return row;
}

/* A spreadsheet puts a cell that has quotes within another pair, and doubles those. */
static void unquote(char *cell) {
    if (has_match("^\"([^\"]*\"\")+[^\"]*\"$", cell)) {
        char *to = cell;
        for (const char *from = cell + 1; from[1] != '\0'; from += 1 + (*from == '"')) {
            *to++ = *from;
        }
        *to = '\0';
    }
}

/* Between tabs, a number may have commas, and a string may have lost its quotes. */
static void write_cell(char *cell, struct writer *out) {
    cell[strcspn(cell, "\r")] = '\0';
    unquote(cell);
    const bool is_grouped = has_match("^-?[0-9]{1,3}(,[0-9]{3})+ *$", cell);
    const bool is_bare =
        !has_match("^ *($|[[\"']|“|‘|(-?(0|[1-9][0-9,]*)(\\.[0-9]+)?|[Tt]rue|[Ff]alse) *$)", cell);
    write_string(out, is_bare ? " \"" : " ");
    for (; *cell != '\0'; cell++) {
        write_bytes(out, cell, *cell != ',' || !is_grouped);
    }
    write_string(out, is_bare ? "\"" : "");
}

/* In Markdown's tables, tabs only pad. */
static bool is_parted_by_tabs(const char *row) {
    return strchr(row, '\t') && row[strspn(row, " \t")] != '|';
}

static struct text read_row(const char *row, struct arena *arena) {
    struct writer cells = {0};
    char *rest = is_parted_by_tabs(row) ? must_string(arena, text_of(row)) : NULL;
    while (rest) {
        write_cell(strsep(&rest, "\t"), &cells);
    }
    const struct text lines =
        as_json_lines(cells.length != 0 ? must_text(&cells) : text_of(row), NULL, arena);
    writer_release(&cells);
    return lines;
}

#define NAME "[A-Za-z_][A-Za-z0-9_]*"
#define LAST_COLUMN "([Rr]esults?|[Rr]eturn|[Aa]nswer|RESULT)"

/* Its columns are parted by tabs, or by spaces or bars if it has been through an editor. */
static void read_table(struct finder *finder, const char *header) {
    if (!has_match("^[ \t|]*(" NAME "[ \t|]+)+" LAST_COLUMN "[ \t|\r]*$", header)) {
        return;
    }
    finder->names = string_list_new(finder->arena);
    string_list_split(&finder->names, header, " \t|\r");
    finder->names.items[--finder->names.count] = NULL;
    finder->unread = NULL;
    /* Prose ends the table, but a line that looks like a row does not. */
    const char *row_pattern =
        is_parted_by_tabs(header) ? "[^\t]\t|^ *[[\"]" : "^[ |]*([[\"]|-?[0-9]+[ |])";
    for (bool goes_on = true; goes_on && finder->rest.length != 0;) {
        const struct text before = finder->rest;
        const char *row = take_row(finder);
        goes_on = row[strspn(row, "-|: \t\r")] == '\0' || strcmp(row, header) == 0 ||
                  add_example(finder, read_row(row, finder->arena));
        if (!goes_on && has_match(row_pattern, row)) {
            finder->unread = finder->unread ? finder->unread : row;
            goes_on = true;
        }
        finder->rest = goes_on ? finder->rest : before;
    }
}

static void read_labelled_example(struct finder *finder, const char *line) {
    const struct match input = first_match("^[ \t*]*Input[:* \t\r]+(" NAME " *=|$)", line);
    const char *text = input.start ? input.first.bytes : NULL;
    struct match output = {0};
    for (size_t i = 0; text && i < MOST_LINES_IN_A_ROW &&
                       !(output = first_match("\\**Output[:* \t\r]+[^:* \t\r]", text)).start;
         i++) {
        text = must_format(finder->arena, "%s %s", text, take_row(finder));
    }
    if (output.start) {
        struct string_list names = string_list_new(finder->arena);
        const struct text arguments = as_json_lines(
            (struct text){text, (size_t)(output.start - text)}, &names, finder->arena);
        struct text answer = as_json_lines(text_of(output.end - 1), NULL, finder->arena);
        const struct text value = take_line(&answer);
        finder->names = finder->count == 0 ? names : finder->names;
        const char *lines =
            must_format(finder->arena, "%s%.*s\n", arguments.bytes, (int)value.length, value.bytes);
        if (names.count != 0 && !add_example(finder, text_of(lines)) && !finder->unread) {
            finder->unread = text;
        }
    }
}

const struct function_example *find_function_examples(struct text pasted,
                                                      struct prototype *function,
                                                      struct arena *arena, puri_error *error) {
    struct finder finder = {as_if_typed(pasted, arena), .arena = arena};
    finder.examples = must_take(arena, MOST_FUNCTION_EXAMPLES + 1, sizeof *finder.examples);
    *function = (struct prototype){0};
    const bool may_have = has_match("Input|" LAST_COLUMN, string_of(finder.rest, arena));
    while (may_have && finder.rest.length != 0 && !function->name) {
        const char *line = take_row(&finder);
        if (finder.count == 0) {
            read_table(&finder, line);
            function->name = finder.count != 0 ? "solution" : NULL;
        }
        read_labelled_example(&finder, line);
    }
    function->arguments = finder.names.items;
    if (finder.unread && finder.count == MOST_FUNCTION_EXAMPLES) {
        fail(error, PURI_TOO_LARGE, N_("there may be 32 examples"));
    } else if (finder.unread && finder.count != 0) {
        fail(error, PURI_INVALID_INPUT,
             N_("this example is not a value for each argument and a result: %s"),
             quote(finder.unread, strlen(finder.unread)).text);
    }
    return finder.count != 0 && !finder.unread ? finder.examples : NULL;
}

const struct function_example *examples_in(struct text pasted, struct arena *arena,
                                           puri_error *error) {
    const struct function_example *found =
        find_function_examples(pasted, &(struct prototype){0}, arena, error);
    const bool is_input = pasted.length != 0 && error->status == PURI_OK;
    const struct function_example whole[2] = {{.arguments = is_input ? pasted : (struct text){0}}};
    return found ? found : must_copy(arena, whole, COUNT_OF(whole), sizeof *whole);
}
