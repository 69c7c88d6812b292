/* Spells a sketch as a description. What no rule settles is guessed from the samples. */
#include "format/draft/sketch.h"
#include "format/parse/numeral.h"
#include "language/pattern.h"
#include "text/language.h"

enum { COMMENT_COLUMN = 40, MOST_SOURCES = 4 };

/* One line of the description, with where it came from. */
struct pen {
    const struct sketch *sketch;
    struct arena *arena;
    bool has_patterns;
    bool is_guess;
    const char *sources[MOST_SOURCES];
};

static const struct sketch_rule *latest_rule(const struct sketch *sketch, const struct field *field,
                                             enum rule_kind kind, bool has_patterns) {
    for (size_t i = sketch->rule_count; i-- != 0;) {
        const struct sketch_rule *rule = &sketch->rules[i];
        if (rule->field == field && rule->kind == kind &&
            (has_patterns || rule->ground != GROUND_PATTERN)) {
            return rule;
        }
    }
    return NULL;
}

const struct sketch_rule *rule_for(const struct sketch *sketch, const struct field *field,
                                   enum rule_kind kind) {
    return latest_rule(sketch, field, kind, false);
}

struct field *field_at(const struct sketch *sketch, struct place_of_number place) {
    const struct row *row = sketch->rows;
    while (row->piece != &sketch->layout.pieces[place.piece]) {
        row++;
    }
    return &row->fields[place.column];
}

const char *spell_amount(const struct sketch *sketch, struct amount amount) {
    if (amount.count == 0) {
        return must_format(sketch->arena, "%lld", amount.extra);
    }
    const char *term =
        must_format(sketch->arena, "%s%s%s%s",
                    amount.factor > 1 ? must_format(sketch->arena, "%d*", amount.factor) : "",
                    field_at(sketch, amount.numbers[0])->name,
                    amount.is_sum      ? "+"
                    : amount.count > 1 ? "*"
                                       : "",
                    amount.count > 1 ? field_at(sketch, amount.numbers[1])->name : "");
    return shifted(term, (int)amount.extra, sketch->arena);
}

static const char *cite(struct pen *pen, const struct sketch_rule *rule) {
    size_t i = 0;
    while (i + 1 < MOST_SOURCES && pen->sources[i] && pen->sources[i] != rule->source) {
        i++;
    }
    pen->sources[i] = rule->source ? rule->source : pen->sources[i];
    pen->is_guess |= rule->ground == GROUND_GUESSED;
    return rule->text;
}

static const char *ruled(struct pen *pen, const struct field *field, enum rule_kind kind,
                         const char *guess) {
    const struct sketch_rule *rule = latest_rule(pen->sketch, field, kind, pen->has_patterns);
    pen->is_guess |= !rule && guess;
    return rule ? cite(pen, rule) : guess;
}

static const char *options(struct pen *pen, const struct field *field, enum rule_kind kind) {
    const char *text = "";
    for (size_t i = 0; i < pen->sketch->rule_count; i++) {
        const struct sketch_rule *rule = &pen->sketch->rules[i];
        if (rule->field == field && rule->kind == kind &&
            (pen->has_patterns || rule->ground != GROUND_PATTERN)) {
            text = must_format(pen->arena, "%s %s", text, cite(pen, rule));
        }
    }
    return text;
}

static const char *spell_range(struct pen *pen, const struct field *field, struct range seen) {
    const struct range guess =
        guess_range(seen, field->count >= 4 && !field->is_count, field->decimals != 0);
    const char *low = ruled(pen, field, RULE_LOW, NULL);
    /* That a count starts at 1 goes without saying. */
    pen->is_guess |= !low && !field->is_count;
    const char *ends[] = {
        low ? low : must_format(pen->arena, "%lld", guess.low),
        ruled(pen, field, RULE_HIGH, must_format(pen->arena, "%lld", guess.high))};
    for (size_t i = 0; i < 2 && field->decimals != 0; i++) {
        if (ends[i][strspn(ends[i], "-0123456789,")] == '\0') {
            ends[i] = must_format(pen->arena, "%s.%0*d", ends[i], (int)field->decimals, 0);
        }
    }
    return must_format(pen->arena, "%s..%s", ends[0], ends[1]);
}

static const char *spell_values(struct pen *pen, const struct field *field) {
    const struct piece *piece = field->row->piece;
    if (field->kind == KIND_FOREIGN) {
        return ruled(pen, field, RULE_VALUES, spell_choice(&field->words, pen->arena));
    }
    const char *values =
        ruled(pen, field, RULE_VALUES,
              is_number(field) ? NULL : guess_letters(field->has, is_grid(field->row), pen->arena));
    if (!values) {
        return spell_range(pen, field, field->values);
    }
    if (values[0] != '[' || is_grid(field->row)) {
        return values;
    }
    /* A first letter with a set of its own is not counted. */
    const int own = strstr(values, "][") ? -1 : 0;
    if (piece->form == FORM_LETTERS) {
        return must_format(pen->arena, "%s{%s}", values,
                           shifted(spell_amount(pen->sketch, piece->length), own, pen->arena));
    }
    if (field->lengths.high == 1 && field->lengths.low == 1 && field->count > 1 &&
        !rule_for(pen->sketch, field, RULE_HIGH)) {
        return values;
    }
    const char *low = ruled(pen, field, RULE_LOW, NULL);
    const char *high =
        ruled(pen, field, RULE_HIGH,
              must_format(pen->arena, "%lld", guess_range(field->lengths, false, false).high));
    return must_format(pen->arena, "%s{%s,%s}", values,
                       shifted(low                       ? low
                               : field->lengths.low != 0 ? "1"
                                                         : "0",
                               own, pen->arena),
                       shifted(high, own, pen->arena));
}

static bool is_time(struct pen *pen, const struct field *field) {
    return (field->padding[0] + field->padding[1] != 0 ||
            !rule_for(pen->sketch, field, RULE_HIGH)) &&
           has_match("^[0-9]{2}(:[0-9]{2}){1,2}$", must_string(pen->arena, field->first.text)) &&
           field->parts[0].high < 24 && field->parts[1].high < 60 && field->parts[2].high < 60;
}

/* As 2024-01 and 2024.11.30 are. */
static bool is_date(struct pen *pen, const struct field *field) {
    return has_match("^[0-9]{4}([-/.][0-9]{2}){1,2}$",
                     must_string(pen->arena, field->first.text)) &&
           field->parts[1].high <= 12 && field->parts[2].high <= 31;
}

/* A year keeps to what was seen, and so does any other part beside one with leading zeros. */
static const char *spell_part(struct pen *pen, const struct field *field, size_t part) {
    const struct range seen = field->parts[part];
    if (is_time(pen, field)) {
        return part == 0 ? "00..23" : "00..59";
    }
    const bool is_of_date = is_date(pen, field);
    if (is_of_date && part != 0) {
        return part == 1 ? "01..12" : must_format(pen->arena, "01..%lld", greater(28, seen.high));
    }
    if (is_of_date || memcmp(field->padding, (size_t[MOST_PARTS]){0}, sizeof field->padding) != 0) {
        return must_format(pen->arena, "%0*lld..%lld", (int)field->padding[part], seen.low,
                           seen.high);
    }
    return spell_range(pen, field, seen);
}

static const char *spell_parts(struct pen *pen, const struct field *field) {
    const char *text = must_format(pen->arena, "%s:%s", field->name, spell_part(pen, field, 0));
    pen->is_guess = true;
    for (size_t i = 0, part = 1; i < field->first.text.length; i++) {
        const char sign = field->first.text.bytes[i];
        if (!is_digit(sign)) {
            text = must_format(pen->arena, "%s & \"%c\" & %s_%c:%s", text, sign, field->name,
                               (is_time(pen, field) ? "hms" : "1234")[part],
                               spell_part(pen, field, part));
            part++;
        }
    }
    return text;
}

static const char *spell_field(struct pen *pen, const struct field *field) {
    const struct piece *piece = field->row->piece;
    const char *name = field->name;
    if (field->kind == KIND_JOINED) {
        return spell_parts(pen, field);
    }
    if (field->is_list) {
        name = must_format(pen->arena, "%s[%s]", name,
                           piece->form == FORM_TRIANGLE ? "i"
                           : has_own_count(piece)       ? field[-1].name
                                                        : spell_amount(pen->sketch, piece->length));
    }
    return must_format(pen->arena, "%s:%s%s", name, spell_values(pen, field),
                       options(pen, field, RULE_OPTION));
}

/* An argument that is a single item has its name there. */
static const char *label_of(struct pen *pen, const struct piece *piece) {
    return piece->argument && piece->depth == 0 ? must_format(pen->arena, "%s = ", piece->argument)
                                                : "";
}

static const char *spell_row(struct pen *pen, const struct row *row) {
    const struct piece *piece = row->piece;
    pen->is_guess |= piece->is_doubtful || (piece->form == FORM_FREE_LIST && !row->gap);
    if (is_grid(row)) {
        return must_format(pen->arena, "%sgrid %s %s %s%s%s", label_of(pen, piece),
                           spell_amount(pen->sketch, piece->rows),
                           spell_amount(pen->sketch, piece->length), spell_values(pen, row->fields),
                           piece->keyword ? piece->keyword : "",
                           options(pen, row->fields, RULE_OPTION));
    }
    const char *graph = row->count != 0 ? ruled(pen, row->fields, RULE_GRAPH, NULL) : NULL;
    const char *text = piece->form == FORM_BLANK ? "blank" : piece->keyword ? piece->keyword : "";
    if (graph) {
        text = must_format(pen->arena, "%s%s%s", label_of(pen, piece), graph,
                           options(pen, row->fields, RULE_ROW_OPTION));
    } else if (piece->form == FORM_COMMANDS) {
        pen->is_guess = true;
        text = must_format(pen->arena, "\"%.*s\"", (int)row->command.length, row->command.bytes);
    }
    for (size_t i = count_vertices(pen->sketch, row); i < row->count; i++) {
        if (!is_hidden(&row->fields[i])) {
            text = must_format(pen->arena, "%s%s%s", text, *text ? " " : "",
                               spell_field(pen, &row->fields[i]));
        }
    }
    if (row->gap) {
        text = must_format(pen->arena, "\"[\" & %s by \"%s\" & \"]\"", text, row->gap);
    } else if (piece->last_word) {
        text = must_format(pen->arena, "%s \"%s\"", text, piece->last_word);
    }
    return row->indent != 0 ? must_format(pen->arena, "indent:[ ]{0,%zu} & %s", row->indent, text)
                            : text;
}

static const char *spell_let(struct pen *pen, const struct row *row) {
    return must_format(pen->arena, "let %s", spell_field(pen, &row->fields[row->count - 2]));
}

static const char *spell_repeat(struct pen *pen, const struct row *row) {
    if (row->piece->closing_line) {
        return must_format(pen->arena, "until \"%s\"", row->piece->closing_line);
    }
    return must_format(pen->arena, "%srepeat %s%s", label_of(pen, row->piece),
                       spell_amount(pen->sketch, row->piece->rows),
                       row->count != 0 ? options(pen, row->fields, RULE_ROW_OPTION) : "");
}

struct paper {
    struct pen blank_pen;
    struct writer *out;
    int indent;
};

static void write_line(struct paper *paper, const char *line, const struct pen *pen) {
    const bool has_comment = pen && !pen->has_patterns && (pen->is_guess || pen->sources[0]);
    write_format(paper->out, "%*s%-*s", paper->indent, "",
                 has_comment ? COMMENT_COLUMN - paper->indent : 0, line);
    if (has_comment) {
        write_format(paper->out, " #%s%s%s", pen->is_guess ? " " : "",
                     pen->is_guess ? tr("guess") : "", pen->is_guess && pen->sources[0] ? ":" : "");
        for (size_t i = 0; i < MOST_SOURCES && pen->sources[i]; i++) {
            write_format(paper->out, " “%s”", pen->sources[i]);
        }
    }
    write_char(paper->out, '\n');
}

static void write_pattern(struct paper *paper, const char *line) {
    write_format(paper->out, "%*s# %s: %s\n", paper->indent, "", tr("try first"), line);
}

static void write_spelt(struct paper *paper, const struct row *row,
                        const char *(*spell)(struct pen *, const struct row *)) {
    struct pen pen = paper->blank_pen;
    const char *line = spell(&pen, row);
    write_line(paper, line, &pen);
    pen.has_patterns = true;
    if (strcmp(spell(&pen, row), line) != 0) {
        write_pattern(paper, spell(&pen, row));
    }
}

static void write_requirements(struct paper *paper, const struct row *row) {
    const struct sketch *sketch = paper->blank_pen.sketch;
    for (const struct sketch_rule *rule = sketch->rules; rule != sketch->rules + sketch->rule_count;
         rule++) {
        struct pen pen = paper->blank_pen;
        if (rule->kind == RULE_REQUIRE && (rule->field ? rule->field->row : NULL) == row) {
            const char *line = must_format(pen.arena, "require %s", cite(&pen, rule));
            if (rule->ground == GROUND_PATTERN && !pen.has_patterns) {
                write_pattern(paper, line);
            } else {
                write_line(paper, line, &pen);
            }
        }
    }
}

static void open_block(struct paper *paper, const char *line, const struct pen *pen) {
    write_line(paper, line, pen);
    paper->indent += 2;
}

static void close_block(struct paper *paper) {
    paper->indent -= 2;
    write_line(paper, "end", NULL);
}

static void open_cases(struct paper *paper) {
    struct pen pen = paper->blank_pen;
    const struct sketch *sketch = pen.sketch;
    const struct sample_line *last = &sketch->samples->lines[sketch->samples->count - 1];
    const char *line = must_format(pen.arena, "repeat %s", sketch->fields->name);
    if (sketch->layout.frame == FRAME_CLOSED) {
        line = "until \"";
        for (size_t i = 0; i < last->count; i++) {
            line = must_format(pen.arena, "%s%.*s%c", line, (int)last->words[i].text.length,
                               last->words[i].text.bytes, i + 1 == last->count ? '"' : ' ');
        }
    } else if (sketch->layout.frame == FRAME_OPEN) {
        line = "until eof";
        pen.is_guess = true;
    }
    open_block(paper, line, &pen);
    if (sketch->layout.has_blank_between) {
        write_line(paper, "blank between", NULL);
    }
}

/* Returns the row after the piece's last. */
static const struct row *write_piece(struct paper *paper, const struct row *first) {
    const struct sketch *sketch = paper->blank_pen.sketch;
    const struct row *end = first;
    while (end != sketch->rows + sketch->row_count && end->piece == first->piece) {
        end++;
    }
    const bool is_whole = is_grid(first) || rule_for(sketch, first->fields, RULE_GRAPH);
    const bool is_loop = !is_one_line(first->piece) && (first->count == 0 || !is_whole);
    if (is_loop) {
        write_spelt(paper, first, spell_repeat);
        paper->indent += 2;
    }
    if (first->piece->form == FORM_NEST) {
        return end;
    }
    for (const struct row *row = first; row != end; row++) {
        if (end - first > 1) {
            paper->indent -= row != first ? 2 : 0;
            open_block(paper, row == first ? "either" : "or", NULL);
        }
        if (row->piece->form == FORM_FREE_LIST) {
            write_spelt(paper, row, spell_let);
        }
        write_spelt(paper, row, spell_row);
        write_requirements(paper, row);
    }
    for (int blocks = is_loop + (end - first > 1); blocks != 0; blocks--) {
        close_block(paper);
    }
    return end;
}

void write_sketch(const struct sketch *sketch, bool is_for_people, struct writer *out) {
    struct arena arena = {0};
    struct paper paper = {{sketch, &arena, .has_patterns = !is_for_people}, .out = out};
    const enum frame frame = sketch->layout.frame;
    if (sketch->function) {
        write_line(&paper, sketch->function, NULL);
    }
    for (const struct row *row = sketch->rows; row != sketch->rows + sketch->row_count;) {
        if (frame != FRAME_NONE && row == sketch->rows + (frame == FRAME_COUNTED)) {
            open_cases(&paper);
        }
        while (sketch->function && paper.indent > 2 * (int)row->piece->depth) {
            close_block(&paper);
        }
        row = write_piece(&paper, row);
    }
    while (paper.indent != 0) {
        close_block(&paper);
    }
    write_requirements(&paper, NULL);
    arena_release(&arena);
}
