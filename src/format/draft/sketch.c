#include "format/draft/sketch.h"

#include "base/sizes.h"
#include "format/check/answer_check.h"
#include "format/parse/numeral.h"
#include "format/write/write_tree.h"

enum { LONGEST_SAMPLES = 1000000, MOST_WORDS_KEPT = 500 };

static struct range widened(struct range range, struct range more, bool is_first) {
    return is_first ? more
                    : (struct range){lesser(range.low, more.low), greater(range.high, more.high)};
}

/* False unless it has the signs that the field's first word has. */
static bool observe_parts(struct sketch *sketch, struct field *field, struct text word) {
    const char *first = must_string(sketch->arena, field->first.text);
    char *at = must_string(sketch->arena, word);
    for (size_t i = 0;; i++, at++, first++) {
        const char *start = at;
        field->parts[i] =
            widened(field->parts[i], just(strtoll(start, &at, 10)), field->count == 1);
        field->padding[i] =
            *start == '0' && at - start > 1 ? (size_t)(at - start) : field->padding[i];
        first += strspn(first, "0123456789");
        if (*at != *first || *at == '\0') {
            return *at == *first;
        }
    }
}

void observe(struct sketch *sketch, struct field *field, struct sample_word word,
             struct text sample) {
    const bool is_first = field->count++ == 0;
    if (is_first) {
        field->first = word;
        field->first_sample = sample;
    }
    const long long one = power(10, word.decimals);
    const struct range value = {word.value / one - (word.value % one < 0),
                                word.value / one + (word.value % one > 0)};
    if (field->row->piece->form == FORM_LETTERS || (!is_first && word.kind != field->kind) ||
        (word.kind == KIND_JOINED &&
         (field->is_list || !observe_parts(sketch, field, word.text)))) {
        word.kind =
            word.kind == KIND_FOREIGN || field->kind == KIND_FOREIGN ? KIND_FOREIGN : KIND_WORD;
    }
    field->kind = word.kind;
    field->decimals = (unsigned)larger(field->decimals, word.decimals);
    field->values = widened(field->values, value, is_first);
    field->lengths = widened(field->lengths, just((long long)word.text.length), is_first);
    for (size_t i = 0; i < word.text.length; i++) {
        const size_t code = (unsigned char)word.text.bytes[i] % LETTER_CODES;
        field->has[code] = (i == 0 ? field->has_first : field->has_later)[code] = true;
    }
    bool is_new =
        field->words.count < (word.kind == KIND_FOREIGN ? MOST_WORDS_KEPT : MOST_COMMANDS);
    for (size_t i = 0; is_new && i < field->words.count; i++) {
        is_new = !same_text(text_of(field->words.items[i]), word.text);
    }
    if (is_new) {
        string_list_add(&field->words, must_string(sketch->arena, word.text));
    }
}

struct row *add_row(struct sketch *sketch, const struct piece *piece, struct text command,
                    size_t count) {
    struct row *row = &sketch->rows[sketch->row_count];
    if (sketch->row_count == MOST_ROWS || sketch->field_count + count >= MOST_FIELDS) {
        return NULL;
    }
    *row = (struct row){piece, command, &sketch->fields[sketch->field_count], .count = count};
    for (size_t i = 0; i < count; i++) {
        const bool is_list = piece->form == FORM_LIST || piece->form == FORM_TRIANGLE ||
                             (has_own_count(piece) && i + 1 == count);
        row->fields[i] = (struct field){.row = row,
                                        .is_list = is_list,
                                        .is_count = has_own_count(piece) && i + 2 == count,
                                        .words = string_list_new(sketch->arena)};
    }
    sketch->row_count++;
    sketch->field_count += count;
    return row;
}

/* The rows of a piece stay together, since `visit` is given the pieces in turn. */
static struct row *row_for(struct sketch *sketch, const struct piece *piece,
                           const struct sample_line *line) {
    const bool is_command = piece->form == FORM_COMMANDS;
    const struct text command = is_command ? line->words->text : text_of("");
    const size_t count = is_command                    ? line->count - 1
                         : piece->form == FORM_COLUMNS ? piece->width
                         : has_own_count(piece)        ? piece->width + 1
                                                       : piece->form != FORM_BLANK;
    struct row *row = sketch->rows;
    for (; row != sketch->rows + sketch->row_count; row++) {
        if (row->piece == piece && same_text(row->command, command) && row->count == count) {
            return row;
        }
    }
    return add_row(sketch, piece, command, count);
}

struct survey {
    struct sketch *sketch;
    size_t piece;
    struct text sample;
};

static void visit(void *context, size_t number, const struct sample_line *line) {
    const struct survey *survey = context;
    struct sketch *sketch = survey->sketch;
    const struct piece *piece = &sketch->layout.pieces[number];
    struct row *row = number == survey->piece ? row_for(sketch, piece, line) : NULL;
    if (row && piece->form == FORM_TEXT) {
        observe(sketch, row->fields, sample_word(line->text), survey->sample);
    } else if (row) {
        const size_t end = line->count - (piece->last_word != NULL);
        struct field *field = row->fields;
        row->indent = larger(row->indent, line->indent);
        row->gap = row->gap && line->count < 2 ? row->gap : line->gap;
        for (size_t i = piece->form == FORM_COMMANDS; i <= end && row->count != 0; i++) {
            if (piece->form == FORM_FREE_LIST && field->is_count) {
                const char *count = must_format(sketch->arena, "%zu", end - i);
                observe(sketch, field++, sample_word(text_of(count)), survey->sample);
            }
            if (i != end) {
                observe(sketch, field, line->words[i], survey->sample);
                field += field != &row->fields[row->count - 1];
            }
        }
    }
}

static bool is_free(const struct sketch *sketch, const char *name) {
    struct description description;
    const char *line = must_format(sketch->arena, "%s:1..2 Z9:1..%s", name, name);
    bool is_unused = true;
    for (size_t i = 0; i < sketch->field_count; i++) {
        is_unused &= !sketch->fields[i].name || strcmp(sketch->fields[i].name, name) != 0;
    }
    /* In a loop, i is the position. */
    return is_unused && strcmp(name, "i") != 0 &&
           parse_description(text_of(line), sketch->arena, &description, NULL);
}

void name_field(struct sketch *sketch, struct field *field, const char *name) {
    const char *twin = must_format(sketch->arena, "%s_", name);
    field->said_name = name;
    field->name = is_free(sketch, name) ? name : is_free(sketch, twin) ? twin : field->name;
}

static void name_as_stated(struct sketch *sketch) {
    for (struct field *field = sketch->fields; field != sketch->fields + sketch->field_count;
         field++) {
        const struct piece *piece = field->row->piece;
        const struct hint *hint = piece->hint;
        const bool is_command = piece->form == FORM_COMMANDS;
        if (!hint || is_hidden(field) ||
            (is_command && (hint->name_count != field->row->count + 1 ||
                            !is_digit(*field->row->command.bytes)))) {
            continue;
        }
        const size_t unnamed = piece->form == FORM_COLUMNS && hint->ends_with_name
                                   ? piece->width - smaller(piece->width, hint->name_count)
                                   : 0;
        const size_t column = (size_t)(field - field->row->fields) + is_command -
                              (field->is_list && piece->form == FORM_FREE_LIST);
        if (column >= unnamed && column - unnamed < hint->name_count) {
            name_field(sketch, field, hint->names[column - unnamed]);
        }
    }
}

static void name_the_rest(struct sketch *sketch) {
    for (size_t i = 0; i < sketch->field_count; i++) {
        struct field *field = &sketch->fields[i];
        const char *letters = i == 0 && sketch->layout.frame == FRAME_COUNTED ? "T"
                              : is_repeated(field) || !is_number(field)       ? "ABCDEFGHIJ"
                                                                              : "NMKQPRSU";
        for (; !field->name && *letters != '\0'; letters++) {
            const char *name = must_format(sketch->arena, "%c", *letters);
            field->name = is_free(sketch, name) ? name : NULL;
        }
        field->name = field->name ? field->name : must_format(sketch->arena, "X_%zu", i + 1);
    }
}

bool takes_samples(struct sketch *sketch) {
    struct arena arena = {0};
    struct writer text = {0};
    struct writer exact = {0};
    struct description description;
    write_sketch(sketch, false, &text);
    bool takes = parse_description(must_text(&text), &arena, &description, NULL);
    for (size_t i = 0; takes && i < sketch->sample_count; i++) {
        sketch->work += sketch->samples[i].text.length + text.length;
        takes = rewrite_input(&description, sketch->samples[i].text, LAYOUT_LINES, &exact, NULL) &&
                read_input(&description, must_text(&exact), LAYOUT_EXACT, NULL, NULL) &&
                (!description.answer_tests || !sketch->samples[i].answer.bytes ||
                 is_answer_allowed(&description, must_text(&exact), sketch->samples[i].answer));
    }
    writer_release(&text);
    writer_release(&exact);
    arena_release(&arena);
    return takes;
}

static bool fill_rows(struct sketch *sketch) {
    const struct input_layout *layout = &sketch->layout;
    sketch->row_count = sketch->field_count = 0;
    for (struct survey survey = {.sketch = sketch}; survey.piece < layout->count; survey.piece++) {
        for (size_t i = 0; i < sketch->sample_count; i++) {
            survey.sample = sketch->samples[i].text;
            follow_layout(
                layout, &(struct cursor){&sketch->samples[i], .visit = visit, .context = &survey});
        }
        const struct piece *piece = &layout->pieces[survey.piece];
        if (sketch->row_count == 0 || sketch->rows[sketch->row_count - 1].piece != piece) {
            return false;
        }
        for (size_t i = 0; i < piece->rows.count; i++) {
            field_at(sketch, piece->rows.numbers[i])->is_count = true;
        }
        for (size_t i = 0; i < piece->length.count; i++) {
            field_at(sketch, piece->length.numbers[i])->is_count = true;
        }
    }
    /* One word such as 55-50 does not show that all have its signs. */
    for (struct field *field = sketch->fields; field != sketch->fields + sketch->field_count;
         field++) {
        field->kind = field->kind == KIND_JOINED && field->count == 1 && !field->has[':'] &&
                              field->parts[2].high == 0 && field->padding[1] == 0
                          ? KIND_WORD
                          : field->kind;
    }
    sketch->fields->is_count |= layout->frame == FRAME_COUNTED;
    name_as_stated(sketch);
    name_the_rest(sketch);
    return takes_samples(sketch);
}

/* Whatever has no layout is still lines of text. */
static bool take_as_lines(struct sketch *sketch) {
    sketch->layout = (struct input_layout){
        FRAME_OPEN, .pieces = {{FORM_TEXT, .rows.extra = 1, .is_doubtful = true}}, .count = 1};
    return fill_rows(sketch);
}

struct sketch *sketch_of_samples(const struct text *samples, size_t count,
                                 const struct hints *hints, struct arena *arena,
                                 puri_error *error) {
    struct sketch *sketch = must_take(arena, 1, sizeof *sketch);
    sketch->arena = arena;
    sketch->samples = must_take(arena, count + 1, sizeof *sketch->samples);
    for (size_t i = 0, length = 0; i < count; i++) {
        length += samples[i].length;
        if (length > LONGEST_SAMPLES) {
            fail(error, PURI_TOO_LARGE,
                 N_("a sample may be 1 MB long; take one from the statement"));
            return NULL;
        }
        sketch->samples[sketch->sample_count] = split_sample(samples[i], arena);
        sketch->sample_count += sketch->samples[sketch->sample_count].count != 0;
    }
    if (sketch->sample_count == 0 && sketch->samples->text.length == 0) {
        fail(error, PURI_INVALID_INPUT,
             N_("the sample is empty; paste an example's input into it"));
        return NULL;
    }
    if (sketch->sample_count != 0 &&
        ((find_layout(sketch->samples, sketch->sample_count, hints, &sketch->layout) &&
          fill_rows(sketch)) ||
         (!hints->wants_other && take_as_lines(sketch)))) {
        return sketch;
    }
    fail(error, PURI_INVALID_INPUT,
         N_("no description could be drafted from this; is it an example's input?"));
    return NULL;
}

bool sketch_try(struct sketch *sketch, struct sketch_rule rule) {
    if (sketch->rule_count == MOST_RULES || sketch->work > MOST_SKETCH_WORK) {
        return false;
    }
    sketch->rules[sketch->rule_count++] = rule;
    const bool is_kept = takes_samples(sketch);
    sketch->rule_count -= !is_kept;
    return is_kept;
}
