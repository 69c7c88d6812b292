/* Which of an input's items a name, or a few words, stand for. */
#include "language/pattern.h"
#include "statement/hints.h"
#include "statement/reading.h"

static size_t hint_of(const struct reading *reading, const struct row *row) {
    return row->piece->hint ? (size_t)(row->piece->hint - reading->hints.items) + 1 : 0;
}

const struct row *row_at(const struct reading *reading, const struct lexeme *token) {
    const struct sketch *sketch = reading->sketch;
    if (token->row != 0) {
        return &sketch->rows[token->row - 1];
    }
    const struct row *found = NULL;
    for (const struct row *row = sketch->rows; row != sketch->rows + sketch->row_count; row++) {
        const size_t hint = hint_of(reading, row);
        found = hint != 0 && hint <= token->hint && row->count != 0 ? row : found;
    }
    return found;
}

/* Commands share a hint, so where none is being explained all are near. */
static bool is_near(const struct reading *reading, const struct field *field,
                    const struct lexeme *token) {
    const struct row *row = row_at(reading, token);
    return row && (token->row != 0 ? field->row == row : field->row->piece == row->piece);
}

/* NULL if no single number gives that length. */
static struct field *length_of(const struct sketch *sketch, struct field *field,
                               bool is_of_element) {
    const struct piece *piece = field->row->piece;
    while (!is_of_element && piece->depth != 0) {
        piece--;
    }
    const bool is_inner = is_of_element && !is_grid(field->row) && piece->depth == 0;
    if (is_inner || !is_repeated(field)) {
        return is_number(field) && is_repeated(field) ? NULL : field;
    }
    const struct amount amount = is_of_element || is_one_line(piece) ? piece->length : piece->rows;
    return amount.count == 1 && amount.extra == 0 ? field_at(sketch, amount.numbers[0]) : NULL;
}

/* The statement may have a name of its own for the length of an argument. */
static void name_length(struct reading *reading, struct field *length, const struct lexeme *name) {
    if (length && length->is_count && name->tag == TAG_NAME && !length->row->piece->argument &&
        fields_named(reading, name).count == 0) {
        name_field(reading->sketch, length, name->text);
    }
}

/* As in "1 x y" and "[a, b]". */
static void name_after(struct sketch *sketch, const struct row *row, const struct lexeme *token) {
    const struct lexeme *names[MOST_COLUMNS];
    size_t count = 0;
    for (token++; token->tag == TAG_NAME && count < MOST_COLUMNS;
         token += 1 + (token[1].tag == TAG_COMMA)) {
        names[count++] = token;
    }
    const struct field *length = row->piece->argument && row->fields->is_list && count > 1
                                     ? length_of(sketch, row->fields, !is_one_line(row->piece))
                                     : NULL;
    for (enum rule_kind side = RULE_LOW; length && side <= RULE_HIGH; side++) {
        sketch_try(sketch, (struct sketch_rule){length, side,
                                                .text = must_format(sketch->arena, "%zu", count)});
    }
    for (size_t i = 0; i < row->count && count == row->count && row->piece->form != FORM_LIST;
         i++) {
        if (!row->fields[i].said_name) {
            name_field(sketch, &row->fields[i], names[i]->text);
        }
    }
}

static bool is_argument(const struct row *row, const struct lexeme *token) {
    return row->piece->argument && row->count != 0 &&
           strcmp(row->piece->argument, token->text) == 0;
}

/* Digits that are called a string are no number. */
static void take_as_word(struct reading *reading, const struct lexeme *name) {
    const bool is_string = name->tag == TAG_NAME && !name->is_in_relation &&
                           ((name[-1].tag == TAG_STRING && *name[-1].ending == '\0') ||
                            (name[1].tag == TAG_IS && name[3].tag == TAG_STRING));
    const struct field_set set = is_string ? fields_named(reading, name) : (struct field_set){0};
    for (size_t i = 0; i < reading->sketch->field_count; i++) {
        struct field *field = &reading->sketch->fields[i];
        if (set.has[i] && is_number(field) && !field->is_count && !field->is_list &&
            field->lengths.high > 1 && !reading->sketch->function) {
            field->kind = KIND_WORD;
        }
    }
}

/* The row that is being explained from this token on, counted from 1; 0 if none is. */
static size_t subject_at(struct sketch *sketch, struct sentence *sentence, struct lexeme *token,
                         size_t current) {
    for (size_t i = 0; i < sketch->row_count; i++) {
        const struct row *row = &sketch->rows[i];
        const bool is_command =
            same_text(row->command, text_of(token->text)) && opens_command(token);
        /* A number that is given once mostly bounds what is being explained. */
        current = is_command || (is_argument(row, token) &&
                                 (is_repeated(row->fields) || !token->is_in_relation))
                      ? i + 1
                      : current;
        sentence->is_understood |= is_command;
        if (is_command || (current == i + 1 && *token->text == '[')) {
            name_after(sketch, row, token);
        }
    }
    return current;
}

/* The colon of a sentence that opens as "push X:" does, or NULL. */
static const struct lexeme *colon_of_command(const struct sentence *sentence) {
    const struct lexeme *token = sentence->tokens + 1;
    while (token->tag == TAG_NAME && *token->ending == '\0' && !token->is_joined) {
        token++;
    }
    const bool is_time = token[1].is_joined && token[1].tag == TAG_NUMBER;
    return *token->text == ':' && !is_time && has_match("^[a-zA-Z0-9_]+$", sentence->tokens->text)
               ? token
               : NULL;
}

static bool has_command(const struct sketch *sketch, const char *word) {
    const struct row *row = sketch->rows;
    while (row != sketch->rows + sketch->row_count && !same_text(row->command, text_of(word))) {
        row++;
    }
    return row != sketch->rows + sketch->row_count;
}

/* "Note:" is no command beside "push X:". */
static bool are_spelt_alike(const char *one, const char *other) {
    return is_digit(*one) == is_digit(*other) && is_capital(*one) == is_capital(*other);
}

/* A list of commands may go on to some that no example has. Their arguments are taken for numbers,
 * if all others are. */
static void add_listed_commands(struct sketch *sketch, const struct sentence *sentence) {
    const struct piece *piece = sketch->rows[sketch->row_count - 1].piece;
    size_t most_arguments = MOST_COLUMNS - 1;
    for (size_t i = 0; i < sketch->field_count; i++) {
        most_arguments *= sketch->fields[i].row->piece != piece || is_number(&sketch->fields[i]);
    }
    for (const struct sentence *last = NULL; sentence && piece->form == FORM_COMMANDS;
         sentence = sentence->next) {
        const struct lexeme *colon = colon_of_command(sentence);
        const char *word = sentence->tokens->text;
        const size_t arguments = colon ? (size_t)(colon - sentence->tokens) - 1 : SIZE_MAX;
        const bool is_new = arguments <= most_arguments && last &&
                            last->section == sentence->section && !has_command(sketch, word) &&
                            are_spelt_alike(word, last->tokens->text);
        struct row *row = is_new ? add_row(sketch, piece, text_of(word), arguments) : NULL;
        for (size_t i = 0; row && i < row->count; i++) {
            row->fields[i].name =
                must_format(sketch->arena, "X_%zu", (size_t)(row->fields - sketch->fields) + i + 1);
            row->fields[i].values = just(1);
        }
        last = colon && has_command(sketch, word) ? sentence : last;
    }
}

/* A command's explanation runs to the next one, or over the bounds that follow its sentence. An
 * argument's runs on through the limits. */
void find_subjects(struct reading *reading) {
    struct sketch *sketch = reading->sketch;
    size_t current = 0;
    add_listed_commands(sketch, reading->sentences);
    for (struct sentence *sentence = reading->sentences; sentence; sentence = sentence->next) {
        const bool runs_on =
            sentence->tokens->tag == TAG_OPEN || (sketch->function && states_rules(sentence));
        current = runs_on ? current : 0;
        for (struct lexeme *token = sentence->tokens; token->tag != TAG_END; token++) {
            current = subject_at(sketch, sentence, token, current);
            if (current != 0 && sketch->function && is_grid(&sketch->rows[current - 1]) &&
                (token->tag == TAG_TIMES || is_listed(token->text, "x|X"))) {
                name_length(reading, length_of(sketch, sketch->rows[current - 1].fields, false),
                            token - 1);
                name_length(reading, length_of(sketch, sketch->rows[current - 1].fields, true),
                            token + 1);
            }
            take_as_word(reading, token);
            token->row = sketch->function && !states_rules(sentence) ? 0 : current;
        }
    }
    for (const struct relation *each = reading->relations; each; each = each->next) {
        if (each->sign == TAG_EQUAL_SIGN && is_bare_name(each->left) && is_bare_name(each->right)) {
            name_length(reading, first_field(reading, fields_of(reading, each->left)),
                        each->right.first);
        }
    }
}

static void include(struct field_set *set, size_t number) {
    set->count += !set->has[number];
    set->has[number] = true;
}

/* xi stands for x1 and x2 as well. */
static bool is_called(const struct field *field, const struct lexeme *name) {
    const char *said = field->said_name;
    return is_argument(field->row, name) ||
           (said && text_opens_with(text_of(said), name->text) &&
            (said[strlen(name->text)] == '\0' ||
             (*name->subscript && is_digit(said[strlen(name->text)]))));
}

struct field_set fields_named(const struct reading *reading, const struct lexeme *name) {
    const struct row *row = row_at(reading, name);
    struct field_set all = {0};
    struct field_set near = {0};
    for (size_t i = 0; i < reading->sketch->field_count; i++) {
        const struct field *field = &reading->sketch->fields[i];
        if (is_called(field, name)) {
            include(&all, i);
            if (*name->subscript ? is_repeated(field) && (!row || is_near(reading, field, name))
                                 : is_near(reading, field, name)) {
                include(&near, i);
            }
        }
    }
    return near.count != 0 ? near : all;
}

/* Of a function's argument, a term may mean the length. NULL if no field is that. */
static const struct field *with_aspect(const struct sketch *sketch, struct field *field,
                                       struct term term) {
    const bool is_word = !is_number(field) && !is_grid(field->row);
    if (!sketch->function || (is_word && term.depth > 1)) {
        return field;
    }
    if (term.aspect == TAG_LENGTH) {
        const bool is_of_words =
            term.is_words && term.first != term.end && term.first->tag == TAG_STRING;
        return length_of(sketch, field, term.depth != 0 || is_of_words);
    }
    return term.aspect == TAG_COUNT || (term.aspect == TAG_UNIT && term.depth == 0)
               ? length_of(sketch, field, false)
               : field;
}

struct field_set fields_of(const struct reading *reading, struct term term) {
    struct sketch *sketch = reading->sketch;
    const struct field_set named = fields_named(reading, term.first);
    struct field_set set = {0};
    for (size_t i = 0; i < sketch->field_count; i++) {
        const struct field *field =
            named.has[i] ? with_aspect(sketch, &sketch->fields[i], term) : NULL;
        if (field) {
            include(&set, (size_t)(field - sketch->fields));
        }
    }
    return set;
}

static bool ends_phrase(const struct lexeme *token) {
    return token->tag == TAG_COMMA || token->tag == TAG_AND || ends_in(token, "와|과");
}

static bool parts_names(const struct lexeme *token) {
    return token->tag == TAG_COMMA || (token->tag == TAG_NAME && token[1].tag != TAG_POSITION);
}

static bool is_content(const struct lexeme *token) {
    return token->tag == TAG_WORD ? !is_listed(token->text, "각|모든|이|그|of|each|all|a|an|in|is")
                                  : token->tag == TAG_LENGTH || token->tag == TAG_CASES ||
                                        token->tag == TAG_COUNT || token->tag == TAG_STRING ||
                                        token->tag == TAG_POSITION || token->tag == TAG_DIGITS ||
                                        (token->tag >= TAG_GRAPH && token->tag <= TAG_PLACE);
}

/* The last of the words counts most, as it is the head of a Korean phrase. */
static int weight_among(const struct lexeme *word, struct term words) {
    for (const struct lexeme *token = words.first; token != words.end; token++) {
        if (is_content(token) && strcmp(token->text, word->text) == 0) {
            return token + 1 == words.end ? 3 : 1;
        }
    }
    return 0;
}

/* A story brings in an argument with a few words before its name. */
static int likeness_of_argument(const struct reading *reading, const struct field *field,
                                struct term words) {
    int best = 0;
    for (const struct sentence *sentence = reading->sentences; sentence;
         sentence = sentence->next) {
        int recent = 0;
        for (const struct lexeme *token = sentence->tokens;
             token->tag != TAG_END && sentence->section == SECTION_STORY; token++) {
            best = is_argument(field->row, token) && recent > best ? recent : best;
            recent = parts_names(token) ? 0 : recent + weight_among(token, words);
        }
    }
    return best;
}

/* How well the words match those that bring in the field: the ones before its name, or else its
 * share of its line's sentence. */
static int likeness(const struct reading *reading, const struct field *field, struct term words) {
    const size_t column = (size_t)(field - field->row->fields);
    int shares[MOST_COLUMNS + 1] = {0};
    int total = 0;
    int recent = 0;
    size_t share = 0;
    for (const struct sentence *sentence = reading->sentences;
         sentence && sentence->section == SECTION_INPUT; sentence = sentence->next) {
        bool is_given = false;
        for (const struct lexeme *token = sentence->tokens; token->tag != TAG_END; token++) {
            if (row_at(reading, token) != field->row || token->is_in_relation) {
                continue;
            }
            if (token->tag == TAG_NAME && is_called(field, token)) {
                return recent;
            }
            const int weight =
                token >= words.first && token < words.end ? 0 : weight_among(token, words);
            recent = parts_names(token) ? 0 : recent + weight;
            total += weight;
            shares[share] += weight;
            share += ends_phrase(token) && share < MOST_COLUMNS;
            is_given |= token->tag == TAG_GIVEN;
        }
        if (is_given && !field->said_name && total != 0) {
            break;
        }
    }
    return share + 1 == field->row->count ? shares[column] : total;
}

static bool is_open(const struct sketch *sketch, const struct field *field, enum rule_kind kind) {
    return field->row->piece->form != FORM_LETTERS && field->kind != KIND_FOREIGN &&
           !is_end_of_edge(sketch, field) && !rule_for(sketch, field, kind);
}

static bool is_bounded_elsewhere(const struct sketch *sketch, const struct field *field,
                                 const struct relation *relation) {
    const struct sketch_rule *high = rule_for(sketch, field, RULE_HIGH);
    return high && high->source != relation->sentence->text;
}

static bool may_mean(const struct relation *relation, struct term term, const struct field *field,
                     int likeness, bool is_near) {
    /* A bound in the clause that gives a line is on that line. */
    if (!is_near && relation->sentence->has[TAG_NTH_LINE] && term.is_words &&
        states_rules(relation->sentence)) {
        return false;
    }
    if (is_hidden(field)) {
        return term.aspect == TAG_LENGTH || term.aspect == TAG_COUNT || term.aspect == TAG_UNIT;
    }
    if (term.aspect == TAG_COUNT) {
        return (likeness != 0 || (is_near && field->is_count && field->row->count == 1 &&
                                  relation->place->is_bracketed)) &&
               (!is_repeated(field) || field->row->piece->argument);
    }
    if (is_grid(field->row) && term.is_words && term.end[-1].tag == TAG_POSITION) {
        return false;
    }
    if (!states_rules(relation->sentence)) {
        return likeness >= 3;
    }
    return term.is_words ? is_number(field) || term.aspect == TAG_LENGTH || likeness != 0 ||
                               (is_near && !relation->sentence->has[TAG_TO])
                         : !field->said_name;
}

/* Shared words count most. With none, the line that was just given comes first. */
static int score_of(const struct field *field, struct term term, int likeness,
                    const struct row *row) {
    const bool is_length = is_hidden(field) || (term.aspect == TAG_LENGTH && !is_number(field));
    const int place = likeness != 0       ? -3 * (row && field->row > row)
                      : field->row == row ? 2 + is_number(field)
                                          : is_repeated(field) - field->is_count;
    return 1 + 4 * likeness + place + 12 * is_length;
}

static bool has_content(struct term term) {
    bool is_found = false;
    for (const struct lexeme *token = term.first; token != term.end; token++) {
        is_found |= is_content(token) && token->tag != TAG_LENGTH;
    }
    return is_found;
}

static int likeness_of_words(const struct reading *reading, const struct field *field,
                             struct term term) {
    return reading->sketch->function ? likeness_of_argument(reading, field, term)
                                     : likeness(reading, field, term);
}

struct field_set fields_meant(const struct reading *reading, const struct relation *relation,
                              struct term term, enum rule_kind kind) {
    struct field_set set = {0};
    if (!term.is_words) {
        set = is_bare_name(term) ? fields_of(reading, term) : set;
        if (set.count != 0 || !is_bare_name(term) || reading->sketch->function ||
            is_listed(term.first->text, "i|j")) {
            return set;
        }
    }
    const struct row *row = row_at(reading, relation->place);
    const bool says_more = has_content(term);
    /* "수열의 수" are values, and "학생의 수" is a count. */
    const bool may_be_value = term.is_words && term.end != term.first &&
                              strcmp(term.end[-1].text, "수") == 0 &&
                              relation->sign <= TAG_LESS_SIGN;
    int best = 1;
    for (size_t i = 0; i < reading->sketch->field_count; i++) {
        const struct field *field = &reading->sketch->fields[i];
        const int words = term.is_words ? likeness_of_words(reading, field, term) : 0;
        const bool is_by = is_near(reading, field, relation->place);
        const int score = score_of(field, term, words, is_by ? field->row : row);
        const struct field *meant = with_aspect(reading->sketch, &reading->sketch->fields[i], term);
        if (score >= best && meant && may_mean(relation, term, field, words, is_by) &&
            is_open(reading->sketch, meant, kind) &&
            !(may_be_value && is_bounded_elsewhere(reading->sketch, meant, relation))) {
            set = score > best ? (struct field_set){0} : set;
            set.is_guess = words == 0 && ((says_more && field->said_name) || !is_by);
            include(&set, (size_t)(meant - reading->sketch->fields));
            best = score;
        }
    }
    if (set.count == 0 && may_be_value && term.aspect == TAG_COUNT) {
        term.aspect = TAG_END;
        return fields_meant(reading, relation, term, kind);
    }
    return set;
}

static const char *product_of(const char *first, const char *second, struct arena *arena) {
    return second ? must_format(arena, "%s*%s", first, second) : must_format(arena, "%s^2", first);
}

static const char *spell_token(const struct reading *reading, const struct lexeme *token,
                               struct term term, const struct field **last) {
    static const char *const SIGNS[TAG_COMMA + 1] = {
        [TAG_PLUS] = "+", [TAG_MINUS] = "-",  [TAG_TIMES] = "*",
        [TAG_OVER] = "/", [TAG_MODULO] = "%", [TAG_POWER] = "^",
        [TAG_OPEN] = "(", [TAG_CLOSE] = ")",  [TAG_COMMA] = ","};
    if (token->tag != TAG_NAME) {
        return token->tag == TAG_NUMBER || token->tag == TAG_EXTREME
                   ? token->text + (*token->text == '\\')
                   : SIGNS[token->tag];
    }
    /* Only a bare name can stand for another item of its list. */
    if (*token->subscript == 'j' && !is_bare_name(term)) {
        return NULL;
    }
    term.first = token;
    const struct field_set set = fields_of(reading, term);
    /* Copying flattens N² to N2, and NM is a product. */
    const char *whole = must_format(reading->arena, "%s%s", token->text, token->subscript);
    if (strlen(whole) == 2 && (set.count == 0 || is_capital(*token->subscript))) {
        struct lexeme parts[2] = {*token, *token};
        const char *names[2];
        for (size_t i = 0; i < 2; i++) {
            parts[i].text = must_format(reading->arena, "%c", whole[i]);
            parts[i].subscript = "";
            names[i] = spell_token(reading, &parts[i], term, last);
        }
        if (names[0] && (whole[1] == '2' || (names[1] && !is_repeated(*last)))) {
            return product_of(names[0], names[1], reading->arena);
        }
    }
    const struct field *field = first_field(reading, set);
    *last = field && (!*last || field > *last) ? field : *last;
    return !field             ? NULL
           : is_number(field) ? field->name
                              : must_format(reading->arena, "len(%s)", field->name);
}

const char *spell_term(const struct reading *reading, struct term term, const struct field **last) {
    const char *text = term.is_words || term.first == term.end ? NULL : "";
    for (const struct lexeme *token = term.first; text && token != term.end; token++) {
        const bool is_bracketed =
            token->tag == TAG_OPEN && token[1].tag == TAG_NUMBER && token[2].tag == TAG_CLOSE;
        const bool is_factor = token != term.first &&
                               (token->tag == TAG_NAME || token->tag == TAG_OPEN) &&
                               (token[-1].tag <= TAG_NAME || token[-1].tag == TAG_CLOSE);
        const char *word = spell_token(reading, token + is_bracketed, term, last);
        text =
            word ? must_format(reading->arena, "%s%s%s", text, is_factor ? "*" : "", word) : NULL;
        token += is_bracketed ? 2 : 0;
    }
    return text;
}
