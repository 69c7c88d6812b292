/* The letters of words and grids, and numbers that are only labels. */
#include "statement/reading.h"

enum { MOST_KINDS_OF_CELL = 5, GREATEST_LABEL = 9 };

/* What some sentences say of letters. */
struct alphabet {
    bool named[LETTER_CODES]; /* one by one */
    bool classes[LETTER_CODES];
    struct sentence *source;
};

static void add_run(bool *has, char first, char last, bool is_wanted) {
    for (char letter = first; is_wanted && letter <= last; letter++) {
        has[(size_t)letter] = true;
    }
}

static size_t count_letters(const bool *has, const bool *but) {
    size_t count = 0;
    for (size_t code = 0; code < LETTER_CODES; code++) {
        count += has[code] && !(but && but[code]);
    }
    return count;
}

/* As the 1 of N-1 does. */
static bool ends_formula(const struct lexeme *token) {
    return token[-2].tag == TAG_NAME && formula_end(token - 2) == token + 1;
}

/* A letter with no quotes counts if a sample has it, or if the sentence says what it stands for. */
static void hear(const struct field *field, struct sentence *sentence, struct alphabet *alphabet) {
    const bool *has = sentence->has;
    const size_t before =
        count_letters(alphabet->named, NULL) + count_letters(alphabet->classes, NULL);
    /* "Letters" are those of the case that the samples have. */
    const bool is_any_case = has[TAG_ALPHABET] && !has[TAG_SMALL_LETTERS] && !has[TAG_CAPITALS];
    if (states_rules(sentence)) {
        add_run(alphabet->classes, 'a', 'z',
                has[TAG_SMALL_LETTERS] || has[TAG_BOTH_CASES] ||
                    (is_any_case && memchr(field->has + 'a', true, 26)));
        add_run(alphabet->classes, 'A', 'Z',
                has[TAG_CAPITALS] || has[TAG_BOTH_CASES] ||
                    (is_any_case && memchr(field->has + 'A', true, 26)));
        add_run(alphabet->classes, '0', '9',
                has[TAG_DIGITS] &&
                    (has[TAG_ALPHABET] || has[TAG_SMALL_LETTERS] || has[TAG_CAPITALS] ||
                     (field->has['2'] && !is_grid(field->row)) ||
                     count_letters(field->has, NULL) > MOST_KINDS_OF_CELL));
    }
    for (const struct lexeme *token = sentence->tokens; token->tag != TAG_END; token++) {
        const size_t code = (unsigned char)token->text[0];
        if (token[1].tag == TAG_TO && states_rules(sentence) && strlen(token->text) == 1 &&
            strlen(token[2].text) == 1 && token[-1].tag != TAG_LENGTH &&
            token[3].tag != TAG_TIMES) {
            add_run(alphabet->named, *token->text, *token[2].text,
                    code <= 'z' && *token[2].text <= 'z');
        } else if (code != 0 && code < LETTER_CODES && token->text[1] == '\0' &&
                   !token->is_in_relation && !ends_formula(token)) {
            const bool is_explained = token->tag == TAG_NUMBER &&
                                      field->has['0'] + field->has['1'] != 0 &&
                                      is_listed(token->ending, "은|는|이면");
            alphabet->named[code] |=
                (states_rules(sentence) && (token->tag == TAG_QUOTED || is_explained)) ||
                (field->has[code] && (token->tag != TAG_NAME || !is_number(field)) &&
                 (token->tag == TAG_QUOTED || *token->ending || token[1].tag == TAG_COMMA ||
                  token[1].tag == TAG_AND || token[-1].tag == TAG_AND ||
                  token[1].tag == TAG_ONE_OF || token[1].tag == TAG_OR || token[-1].tag == TAG_OR));
        }
    }
    if (count_letters(alphabet->named, NULL) + count_letters(alphabet->classes, NULL) != before &&
        !alphabet->source) {
        alphabet->source = sentence;
    }
}

static bool speaks_of(const struct reading *reading, const struct sentence *sentence,
                      const struct field *field) {
    for (const struct lexeme *token = sentence->tokens; token->tag != TAG_END; token++) {
        if (row_at(reading, token) == field->row ||
            (token->tag == TAG_NAME &&
             fields_named(reading, token).has[field - reading->sketch->fields])) {
            return true;
        }
    }
    return false;
}

static bool covers(const struct alphabet *alphabet, const struct field *field) {
    bool all[LETTER_CODES];
    for (size_t code = 0; code < LETTER_CODES; code++) {
        all[code] = alphabet->named[code] || alphabet->classes[code] || code == ' ' ||
                    (code == '-' && is_number(field));
    }
    return count_letters(field->has, all) == 0;
}

/* The field's own sentences are heard first, then all rules, then the story, whose figures are no
 * guide to many letters. */
static struct alphabet alphabet_of(const struct reading *reading, const struct field *field) {
    struct alphabet alphabet = {0};
    const bool has_few =
        is_grid(field->row) || count_letters(field->has, NULL) < MOST_KINDS_OF_CELL;
    for (int circle = 0; circle < 2 + has_few && !covers(&alphabet, field); circle++) {
        for (struct sentence *sentence = reading->sentences; sentence; sentence = sentence->next) {
            if (circle == 0   ? states_rules(sentence) && speaks_of(reading, sentence, field)
                : circle == 1 ? states_rules(sentence)
                              : sentence->section == SECTION_STORY) {
                hear(field, sentence, &alphabet);
            }
        }
    }
    return alphabet;
}

/* Where the statement spells out each word that the samples have, it has few others. */
static bool are_words_mentioned(const struct reading *reading, const struct field *field) {
    size_t found = 0;
    for (size_t i = 0; i < field->words.count; i++) {
        const struct sentence *each = reading->sentences;
        while (each &&
               !(states_rules(each) && is_mentioned(each->whole, text_of(field->words.items[i])))) {
            each = each->next;
        }
        found += each != NULL;
    }
    return found == field->words.count && found > 1 && field->lengths.high > 1 &&
           !is_grid(field->row);
}

static void add_letters(struct reading *reading, const struct field *field) {
    const struct alphabet alphabet = alphabet_of(reading, field);
    const bool is_covered = covers(&alphabet, field);
    const bool is_named = count_letters(field->has, alphabet.named) == 0;
    bool has[LETTER_CODES];
    for (size_t code = 0; code < LETTER_CODES; code++) {
        has[code] =
            field->has[code] || alphabet.named[code] || (alphabet.classes[code] && !is_named);
    }
    const bool is_choice =
        field->words.count < MOST_COMMANDS &&
        (are_words_mentioned(reading, field) ||
         (!is_covered && field->row->piece->form == FORM_COLUMNS &&
          field->words.count < field->count && !rule_for(reading->sketch, field, RULE_HIGH)));
    if (is_choice) {
        sketch_try(reading->sketch,
                   (struct sketch_rule){field, RULE_VALUES,
                                        spell_choice(&field->words, reading->arena),
                                        .ground = GROUND_GUESSED});
    } else if (alphabet.source && (is_covered || is_grid(field->row))) {
        try_said(reading, alphabet.source,
                 (struct sketch_rule){field, RULE_VALUES, spell_letters(has, reading->arena),
                                      .ground = is_covered ? GROUND_STATED : GROUND_GUESSED});
    }
    for (struct sentence *each = reading->sentences; each; each = each->next) {
        each->is_understood |= each->has[TAG_NO_LEADING_ZERO] &&
                               try_numeral(reading->sketch, field, GROUND_STATED, each->text);
    }
    if (field->has[' '] && field->row->piece->form == FORM_TEXT) {
        sketch_try(reading->sketch, (struct sketch_rule){field, RULE_OPTION, .text = "trimmed"});
        struct sentence *said = first_sentence_with(reading, TAG_ONE_SPACE);
        if (said) {
            try_said(reading, said, (struct sketch_rule){field, RULE_OPTION, .text = "single"});
        }
    }
}

/* As in "0 is an empty cell, and 1 a wall". */
static bool add_labels(struct reading *reading, const struct field *field) {
    const struct alphabet alphabet = alphabet_of(reading, field);
    const bool is_covered =
        alphabet.source && count_letters(field->has, alphabet.named) <= field->has['-'];
    struct sketch_rule rule = {field, RULE_HIGH,
                               .ground = is_covered ? GROUND_STATED : GROUND_GUESSED,
                               .source = is_covered ? alphabet.source->text : NULL};
    struct range range = field->values;
    if (range.high > GREATEST_LABEL || range.low < -1 || field->decimals != 0 ||
        !(is_grid(field->row) || (is_covered && range.high <= 2 && field->count > 2))) {
        return false;
    }
    for (long long digit = 0; digit <= GREATEST_LABEL && is_covered; digit++) {
        range = alphabet.named['0' + digit]
                    ? (struct range){lesser(range.low, digit), greater(range.high, digit)}
                    : range;
    }
    if (is_covered) {
        alphabet.source->is_understood = true;
    }
    rule.text = must_format(reading->arena, "%lld", range.high);
    sketch_try(reading->sketch, rule);
    rule.kind = RULE_LOW;
    rule.text = must_format(reading->arena, "%lld", range.low);
    return rule_for(reading->sketch, field, RULE_LOW) || sketch_try(reading->sketch, rule);
}

/* Whether the words after a label, as in "1은 집", or before it, as in "집은 1", have this one. */
static bool explains(const struct lexeme *label, const struct lexeme *word) {
    const int step = label->is_topic || label[1].tag == TAG_OPEN ? 1 : -1;
    const struct lexeme *token = label + step;
    while (token->tag > TAG_MARK && token->tag != TAG_COMMA &&
           strcmp(token->text, word->text) != 0) {
        token += step;
    }
    return token != word && token->tag != TAG_END && strcmp(token->text, word->text) == 0;
}

const char *spell_cells_meant(const struct reading *reading, struct term term,
                              const struct field **cell) {
    const struct sketch *sketch = reading->sketch;
    const struct row *grid = grid_before(sketch, sketch->rows + sketch->row_count);
    if (!grid || !(term.is_words || (is_bare_name(term) && term.end->tag == TAG_COUNT)) ||
        (term.aspect != TAG_COUNT && term.aspect != TAG_UNIT) || term.first == term.end) {
        return NULL;
    }
    const struct lexeme *word = term.end - 1 - (term.aspect == TAG_COUNT && term.is_words);
    word -= strcmp(word->text, "칸") == 0;
    for (const struct sentence *each = reading->sentences; each; each = each->next) {
        for (const struct lexeme *label = each->tokens; label->tag != TAG_END; label++) {
            if (label->tag <= TAG_MARK && label->text[1] == '\0' && !label->is_in_relation &&
                grid->fields->has[(unsigned char)*label->text % LETTER_CODES] &&
                (label == word || explains(label, word))) {
                *cell = grid->fields;
                return must_format(reading->arena,
                                   is_number(*cell) ? "count(grid, %s)" : "count(grid, \"%s\")",
                                   label->text);
            }
        }
    }
    return NULL;
}

void add_alphabets(struct reading *reading) {
    struct sketch *sketch = reading->sketch;
    for (const struct field *field = sketch->fields; field != sketch->fields + sketch->field_count;
         field++) {
        if (field->kind == KIND_WORD) {
            add_letters(reading, field);
        } else if (is_number(field) && !field->is_count && !is_end_of_edge(sketch, field) &&
                   !rule_for(sketch, field, RULE_HIGH) && !add_labels(reading, field) &&
                   field->row != sketch->rows) {
            try_index(sketch, field, GROUND_GUESSED);
        }
    }
}
