/* A description in the making: a layout, what the samples have for each of its items, and rules. A
 * rule is kept only if the description still takes every sample, so rules may be tried freely. */
#ifndef PURI_SKETCH_H
#define PURI_SKETCH_H

#include "base/writer.h"
#include "format/draft/guesses.h"
#include "format/draft/layout.h"

enum { MOST_FIELDS = 96, MOST_ROWS = 40, MOST_RULES = 256, MOST_SKETCH_WORK = 20000000 };

/* An item of a line. */
struct field {
    const char *name;
    const char *said_name; /* the statement's, or NULL */
    struct row *row;
    bool is_list;
    bool is_count; /* of lines or of a list */
    enum word_kind kind;
    unsigned decimals;
    struct sample_word first; /* of its words, in the next */
    struct text first_sample;
    size_t count;        /* of its words in the samples */
    struct range values; /* rounded outwards */
    struct range lengths;
    struct range parts[MOST_PARTS]; /* of joined numbers */
    size_t padding[MOST_PARTS];     /* the digits of each that has a leading zero */
    bool has[LETTER_CODES];
    bool has_first[LETTER_CODES];
    bool has_later[LETTER_CODES];
    struct string_list words; /* the different ones, up to a limit */
};

/* The line of a piece, or of one of its commands. */
struct row {
    const struct piece *piece;
    struct text command;
    struct field *fields;
    size_t count;
    size_t indent;
    const char *gap; /* as in struct sample_line */
};

enum rule_kind {
    RULE_LOW, /* of a number, or of a word's length; the latest rule counts, as in the next three */
    RULE_HIGH,
    RULE_VALUES, /* a set of letters, or a choice */
    RULE_GRAPH,  /* "graph N M", which stands for the row's first two fields */
    RULE_OPTION,
    RULE_ROW_OPTION, /* of a graph or a `repeat`; these two and the graph have the first field */
    RULE_REQUIRE     /* after the field's row, or with no field at the end */
};

enum ground {
    GROUND_STATED,
    GROUND_GUESSED,
    GROUND_PATTERN /* the samples keep it, so it is tried first, but no input is held to it */
};

struct sketch_rule {
    const struct field *field;
    enum rule_kind kind;
    const char *text;
    enum ground ground;
    const char *source; /* the sentence, or NULL */
};

struct sketch {
    struct arena *arena;
    const char *function; /* the line that opens a function's description, or NULL */
    struct sample *samples;
    size_t sample_count;
    struct input_layout layout;
    struct row rows[MOST_ROWS];
    size_t row_count;
    struct field fields[MOST_FIELDS];
    size_t field_count;
    struct sketch_rule rules[MOST_RULES];
    size_t rule_count;
    size_t work; /* bytes read in trying rules */
};

/* NULL, with an error, if the samples are empty, too long or no text. */
struct sketch *sketch_of_samples(const struct text *samples, size_t count,
                                 const struct hints *hints, struct arena *arena, puri_error *error);

/* NULL if there is no room. */
struct row *add_row(struct sketch *sketch, const struct piece *piece, struct text command,
                    size_t count);
void observe(struct sketch *sketch, struct field *field, struct sample_word word,
             struct text sample);
bool takes_samples(struct sketch *sketch);

/* Gives a field the statement's name for it, or one that is as near as the language allows. */
void name_field(struct sketch *sketch, struct field *field, const char *name);

bool sketch_try(struct sketch *sketch, struct sketch_rule rule);

/* write_sketch.c */

struct field *field_at(const struct sketch *sketch, struct place_of_number place);

/* The latest rule that is no mere pattern, or NULL. */
const struct sketch_rule *rule_for(const struct sketch *sketch, const struct field *field,
                                   enum rule_kind kind);

/* As the description spells it. */
const char *spell_amount(const struct sketch *sketch, struct amount amount);

/* Adds the lines. Those for people have comments, and the others have the patterns as rules. */
void write_sketch(const struct sketch *sketch, bool is_for_people, struct writer *out);

static inline bool is_number(const struct field *field) {
    return field->kind == KIND_NUMBER;
}

static inline bool is_grid(const struct row *row) {
    const struct piece *piece = row->piece;
    const bool is_table = piece->form == FORM_LIST && is_number(row->fields) && !row->gap &&
                          (piece->rows.count != 0 || piece->rows.extra > 2);
    return !is_one_line(piece) && row->indent == 0 && row->count != 0 &&
           (piece->form == FORM_LETTERS ? !row->fields->has[' '] : is_table);
}

/* The length of a list, which the input does not show. */
static inline bool is_hidden(const struct field *field) {
    return field->is_count && field->row->piece->form == FORM_FREE_LIST;
}

/* How many of its first fields a graph or a tree stands for. */
static inline size_t count_vertices(const struct sketch *sketch, const struct row *row) {
    const struct sketch_rule *graph =
        row->count != 0 ? rule_for(sketch, row->fields, RULE_GRAPH) : NULL;
    return !graph ? 0 : strstr(graph->text, " binary ") ? 3 : 2;
}

static inline bool is_end_of_edge(const struct sketch *sketch, const struct field *field) {
    return field < field->row->fields + count_vertices(sketch, field->row);
}

static inline bool is_tree(const struct sketch *sketch, const struct row *graph) {
    return text_opens_with(text_of(rule_for(sketch, graph->fields, RULE_GRAPH)->text), "tree");
}

static inline bool is_repeated(const struct field *field) {
    return field->is_list || !is_one_line(field->row->piece);
}

#endif
