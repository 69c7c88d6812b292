#include "base/utf8.h"
#include "format/check/validator.h"
#include "format/check/word_rules.h"
#include "format/parse/numeral.h"
#include "memory/must.h"

#include <stdio.h>

static struct quotation name_of(const struct part *item) {
    if (item->name) {
        return quote(item->name, strlen(item->name));
    }
    struct quotation phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s",
             is_vertex(item) ? N_("a vertex") : N_("a number"));
    return phrase;
}

static bool read_own_separator(struct validator *validator, const char *separator) {
    const bool is_exact = validator->layout == LAYOUT_EXACT;
    const char *start = validator->at;
    for (const char *next = separator; *next != '\0'; next++) {
        if (validator->at != validator->end && *validator->at == *next) {
            validator->at++;
        } else if (is_exact || *next != ' ') {
            return reject(validator, start, N_("expected %s, found %s"),
                          quote(separator, strlen(separator)).text,
                          found_at(validator, start).text);
        }
    }
    if (!is_exact) {
        skip_blanks(validator, false);
    }
    return true;
}

/* Moves to where the item, or a grid's next cells, must start. */
static bool read_separator(struct validator *validator, const struct part *item) {
    const char *separator = item->has_separators ? separator_before(&validator->walk, item) : NULL;
    if (separator) {
        if (!read_own_separator(validator, separator)) {
            return false;
        }
    } else if (validator->layout != LAYOUT_EXACT) {
        skip_blanks(validator, validator->layout == LAYOUT_WORDS || !validator->line_has_item);
    } else if (validator->line_has_item && validator->at != validator->end &&
               *validator->at == ' ') {
        validator->at++;
    } else if (validator->line_has_item && validator->at != validator->end &&
               *validator->at != '\n') {
        return reject(validator, validator->at, N_("expected %s, found %s"), N_("one space"),
                      found_at(validator, validator->at).text);
    }
    validator->line_has_item = true;
    validator->last_item = validator->at;
    return true;
}

static struct text take_word(struct validator *validator) {
    const char *start = validator->at;
    const char *at = start;
    while (at != validator->end && !is_blank(*at)) {
        at++;
    }
    validator->at = at;
    return (struct text){start, (size_t)(at - start)};
}

static bool record(struct validator *validator, const struct part *item, long long value,
                   struct text letters) {
    return walk_record(&validator->walk, item, value, letters) ||
           reject(validator, validator->last_item, N_("expected %s to be distinct, found %s again"),
                  name_of(item).text, found_at(validator, validator->last_item).text);
}

/* Nearly every number is a short whole one with no sign, and is read in one pass. */
static inline bool take_short_number(struct validator *validator, long long *value) {
    const char *start = validator->at;
    const char *stop = validator->end - start > 18 ? start + 18 : validator->end;
    const char *at = start;
    long long number = 0;
    for (; at != stop && is_digit(*at); at++) {
        number = number * 10 + (*at - '0');
    }
    if (at != start && at != stop && is_blank(*at) && (*start != '0' || at == start + 1)) {
        validator->at = at;
        *value = number;
        return true;
    }
    return false;
}

static inline bool take_number(struct validator *validator, unsigned decimals, long long *value) {
    return (decimals == 0 && take_short_number(validator, value)) ||
           parse_number(take_word(validator), decimals, validator->layout == LAYOUT_EXACT, value);
}

/* For a number that may run into the next item, or that has leading zeros. */
static bool take_digits(struct validator *validator, const struct part *item, long long *value) {
    const bool is_exact = validator->layout == LAYOUT_EXACT;
    const char *start = validator->at;
    const char *at = start + (start != validator->end && *start == '-' && item->digits == 0);
    const char *stop =
        item->digits == 0 ? validator->end : start + lesser(validator->end - start, item->digits);
    while (at != stop && (is_digit(*at) || (*at == '.' && item->decimals != 0))) {
        at++;
    }
    validator->at = at;
    const struct text word = {start, (size_t)(at - start)};
    return (item->has_separators || at == validator->end || is_blank(*at)) &&
           (!is_exact || word.length >= item->digits) &&
           parse_number(word, item->decimals, is_exact && item->digits == 0, value);
}

long long skim_array(struct validator *validator, const struct part *array, long long count) {
    const struct part *item = array->first;
    if (count < 2 || !array->is_array || item->kind != PART_NUMBER || item->has_separators ||
        item->digits != 0 || validator->tree || validator->walk.description->aggregate_count != 0 ||
        item->low->operation != CONSTANT || item->high->operation != CONSTANT) {
        return 0;
    }
    long long read = 0;
    for (; read < count - 1; read++) {
        const char *start = validator->at;
        long long value = 0;
        validator->at += validator->line_has_item && start != validator->end && *start == ' ';
        if (!take_number(validator, item->decimals, &value) || value < item->low->range.low ||
            value > item->high->range.low) {
            validator->at = start;
            break;
        }
        validator->line_has_item = true;
    }
    return read;
}

static bool read_number(struct validator *validator, const struct part *item) {
    const struct range bounds = walk_bounds(&validator->walk, item);
    long long value = 0;
    const bool is_taken = item->has_separators || item->digits != 0
                              ? take_digits(validator, item, &value)
                              : take_number(validator, item->decimals, &value);
    if (is_taken && value >= bounds.low && value <= bounds.high) {
        note_node(validator, item, value);
        return record(validator, item, value, (struct text){"", 0});
    }
    const char *start = validator->last_item;
    if (item->digits != 0) {
        return reject(validator, start, N_("expected %s from %lld to %lld in %u digits, found %s"),
                      name_of(item).text, bounds.low, bounds.high, item->digits,
                      found_at(validator, start).text);
    }
    return reject(validator, start,
                  item->sorted ? N_("expected %s in order, so from %s to %s, found %s")
                               : N_("expected %s from %s to %s, found %s"),
                  name_of(item).text, numeral(bounds.low, item->decimals).text,
                  numeral(bounds.high, item->decimals).text, found_at(validator, start).text);
}

bool take_phrase(struct validator *validator, const char *phrase) {
    validator->at = validator->last_item;
    for (; *phrase != '\0' && validator->at != validator->end; phrase++) {
        if (*phrase == ' ' && validator->layout != LAYOUT_EXACT && is_blank(*validator->at)) {
            skip_blanks(validator, false);
        } else if (*validator->at++ != *phrase) {
            return false;
        }
    }
    return *phrase == '\0' && (validator->at == validator->end || is_blank(*validator->at));
}

/* Where a word may run into the next item, it is the longest that fits. */
static bool take_longest(struct validator *validator, const struct part *item, size_t index) {
    const size_t left = (size_t)(validator->end - validator->last_item);
    const size_t length = strlen(item->words[index]);
    for (size_t i = 0; i < item->word_count; i++) {
        const size_t other = strlen(item->words[i]);
        const bool fits = other <= left && memcmp(validator->last_item, item->words[i], other) == 0;
        if (i == index ? !fits : fits && other > length) {
            return false;
        }
    }
    validator->at = validator->last_item + length;
    return true;
}

static bool read_choice(struct validator *validator, const struct part *item) {
    for (size_t i = 0; i < item->word_count; i++) {
        if (item->has_separators ? take_longest(validator, item, i)
                                 : take_phrase(validator, item->words[i])) {
            note_node(validator, item, (long long)i);
            return record(validator, item, word_value(text_of(item->words[i])),
                          (struct text){"", 0});
        }
    }
    char all[64] = "";
    for (size_t i = 0; i < item->word_count && !validator->is_trying; i++) {
        size_t used = strlen(all);
        snprintf(all + used, sizeof all - used, "%s%s", i != 0 ? "|" : "", item->words[i]);
    }
    return reject(validator, validator->last_item, N_("expected %s, found %s"),
                  quote(all, strlen(all)).text, found_at(validator, validator->last_item).text);
}

static bool record_letters(struct validator *validator, const struct part *item,
                           struct text letters, size_t rows) {
    struct syntax_tree *tree = validator->tree;
    if (tree) {
        size_t index = note_node(validator, item, (long long)tree->letters.length);
        tree->nodes[index].rows = (uint32_t)rows;
        tree->nodes[index].columns = (uint32_t)(rows != 0 ? letters.length / rows : 0);
        writer_reserve(&tree->letters, 1);
        write_bytes(&tree->letters, letters.bytes, letters.length);
        must_text(&tree->letters);
    }
    return record(validator, item, word_value(letters), letters);
}

static const char *end_of_letters(const struct letters *letters, const char *at, const char *end) {
    const bool *has = letters->has;
    for (const unsigned char *next = (const unsigned char *)at;
         end - at >= 4 && (has[next[0]] & has[next[1]] & has[next[2]] & has[next[3]]); next += 4) {
        at += 4;
    }
    while (at != end && has[(unsigned char)*at]) {
        at++;
    }
    return at;
}

/* With its runs short again, as in a-z. */
static struct quotation quote_letters(const struct letters *letters) {
    char set[LETTER_CODES];
    size_t length = 0;
    for (const char *at = letters->list; *at != '\0';) {
        size_t run = 1;
        while (at[run] == at[run - 1] + 1) {
            run++;
        }
        set[length++] = *at;
        if (run > 4) {
            set[length++] = '-';
        }
        at += run > 4 ? run - 1 : 1;
    }
    return quote(set, length);
}

static bool reject_letter(struct validator *validator, const char *where,
                          const struct letters *letters) {
    bool is_letter = where != validator->end && !is_blank(*where);
    return reject(
        validator, where, N_("expected one of the characters %s, found %s"),
        quote_letters(letters).text,
        is_letter ? quote(where, utf8_decode(where, (size_t)(validator->end - where)).length).text
                  : found_at(validator, where).text);
}

static bool read_letters(struct validator *validator, const struct part *item) {
    const struct range lengths = walk_bounds(&validator->walk, item);
    const char *before = validator->at;
    if (lengths.low <= 0 && validator->layout != LAYOUT_EXACT) {
        skip_blanks(validator, false);
    }
    const char *next = validator->at + (validator->at != validator->end && *validator->at == ' ');
    const struct letters *initials = item->initials ? item->initials : item->letters;
    bool is_over = next == validator->end || !initials->has[(unsigned char)*next];
    if (lengths.high == 0 || (lengths.low <= 0 && is_over)) {
        validator->at = before;
        return record_letters(validator, item, (struct text){"", 0}, 1);
    }
    if (!read_separator(validator, item)) {
        return false;
    }
    const char *start = validator->at;
    if (item->initials &&
        (start == validator->end || !item->initials->has[(unsigned char)*start])) {
        return reject_letter(validator, start, item->initials);
    }
    const char *end =
        end_of_letters(item->letters, start + (item->initials != NULL), validator->end);
    end =
        item->has_separators && end - start > lengths.high ? start + greater(lengths.high, 0) : end;
    if (end == start || (end != validator->end && !is_blank(*end) && !item->has_separators)) {
        return reject_letter(validator, end, item->letters);
    }
    while (end - 1 != start && end[-1] == ' ' && validator->layout != LAYOUT_EXACT) {
        end--;
    }
    validator->at = end;
    struct text word = {start, (size_t)(end - start)};
    if ((long long)word.length < lengths.low || (long long)word.length > lengths.high) {
        return reject(validator, start,
                      N_("expected %s to have %lld to %lld characters, found %zu"),
                      name_of(item).text, lengths.low, lengths.high, word.length);
    }
    static const char *const VIOLATIONS[] = {
        [WORD_BALANCED] = N_("expected balanced brackets, found one without its partner"),
        [WORD_INFIX] = N_("expected an expression, with operands and operators in turn and "
                          "brackets that match; `infix 5` allows operands of 5 characters"),
        [WORD_UNIQUE] = N_("expected no letter to come twice in the word")};
    const size_t violation = first_violation(item, word);
    return violation != SIZE_MAX
               ? reject(validator, start + violation, "%s", VIOLATIONS[item->rule])
               : record_letters(validator, item, word, 1);
}

/* Marks that are counted, and cells that are fixed, as each piece of a row comes. */
static bool check_cells(struct validator *validator, const struct part *item, struct text piece,
                        size_t *marks) {
    for (const char *letter = item->letters->list; *letter != '\0'; letter++) {
        const size_t code = (size_t)*letter;
        const char *end = piece.bytes + piece.length;
        for (const char *at = piece.bytes;
             item->grid->least[code] != 0 && (item->grid->is_exact[code] || marks[code] == 0) &&
             (at = memchr(at, *letter, (size_t)(end - at)));
             at++) {
            if (++marks[code] > item->grid->least[code]) {
                return reject(validator, at, N_("expected %d of %s in the grid, found more"),
                              item->grid->least[code], quote(letter, 1).text);
            }
        }
    }
    return true;
}

static bool check_fixed(struct validator *validator, const char *cell, char fixed) {
    return fixed == '\0' || *cell == fixed ||
           reject(validator, cell, N_("expected %s, found %s"), quote(&fixed, 1).text,
                  quote(cell, 1).text);
}

/* The cells of a square grid that lie on the diagonal or have their mirror image behind them. */
static bool check_square(struct validator *validator, const struct grid_rules *rules,
                         struct text piece, size_t side) {
    for (size_t i = 0, cell = validator->cells.length - piece.length; i < piece.length;
         i++, cell++) {
        const size_t row = cell / side;
        const size_t column = cell % side;
        if (row == column && !check_fixed(validator, piece.bytes + i, rules->diagonal)) {
            return false;
        }
        if (rules->is_symmetric && column < row &&
            piece.bytes[i] != must_text(&validator->cells).bytes[column * side + row]) {
            return reject(
                validator, piece.bytes + i,
                N_("expected a symmetric grid, but row %zu, column %zu differs from this"),
                column + 1, row + 1);
        }
    }
    return true;
}

/* Only where something will look at them again. */
static bool keep_cells(struct validator *validator, const struct part *item, struct text piece,
                       size_t columns) {
    const bool is_square = item->grid->is_symmetric || item->grid->diagonal;
    if (validator->tree || item->feeds != 0 || is_square) {
        write_bytes(&validator->cells, piece.bytes, piece.length);
    }
    return !is_square || check_square(validator, item->grid, piece, columns);
}

static bool read_row(struct validator *validator, const struct part *item, long long columns,
                     struct range rows_around, size_t *marks) {
    const struct grid_rules *rules = item->grid;
    const bool is_exact = validator->layout == LAYOUT_EXACT;
    for (long long column = 0; column < columns;) {
        if ((column == 0 || rules->is_spaced || !is_exact) && !read_separator(validator, item)) {
            return false;
        }
        const char *start = validator->at;
        long long most =
            lesser(rules->is_spaced && is_exact ? 1 : columns - column, validator->end - start);
        validator->at = end_of_letters(item->letters, start, start + most);
        struct text piece = {start, (size_t)(validator->at - start)};
        if (piece.length == 0) {
            return reject_letter(validator, start, item->letters);
        }
        bool is_first = column == 0;
        column += (long long)piece.length;
        bool is_kept = check_cells(validator, item, piece, marks);
        for (size_t i = 0; rules->border && is_kept && i < piece.length; i++) {
            bool is_edge = rows_around.low == 0 || rows_around.high == 0 || (is_first && i == 0) ||
                           (column == columns && i + 1 == piece.length);
            is_kept = !is_edge || check_fixed(validator, start + i, rules->border);
        }
        if (!is_kept ||
            (is_first && rows_around.low == 0 && !check_fixed(validator, start, rules->corners)) ||
            (column == columns && rows_around.high == 0 &&
             !check_fixed(validator, validator->at - 1, rules->corners))) {
            return false;
        }
        if (!keep_cells(validator, item, piece, (size_t)columns)) {
            return false;
        }
    }
    return read_end_of_line(validator);
}

static bool read_grid(struct validator *validator, const struct part *item) {
    const long long rows = evaluate(&validator->walk, item->grid->rows);
    const long long columns = evaluate(&validator->walk, item->grid->columns);
    const char *start = validator->at;
    size_t marks[LETTER_CODES] = {0};
    validator->cells.length = 0;
    if (rows < 0 || columns < 0 || rows > LONGEST_INPUT) {
        return reject(validator, start,
                      N_("line %zu of the description asks for %lld of something"), item->line,
                      rows < 0 || columns >= 0 ? rows : columns);
    }
    for (long long row = 0; row < rows; row++) {
        if (!read_row(validator, item, columns, (struct range){row, rows - 1 - row}, marks)) {
            return false;
        }
    }
    for (const char *letter = item->letters->list; *letter != '\0'; letter++) {
        if (marks[(size_t)*letter] < item->grid->least[(size_t)*letter]) {
            return reject(validator, start, N_("expected %d of %s in the grid, found %zu"),
                          item->grid->least[(size_t)*letter], quote(letter, 1).text,
                          marks[(size_t)*letter]);
        }
    }
    return record_letters(validator, item, must_text(&validator->cells), (size_t)rows);
}

bool read_item(struct validator *validator, const struct part *item) {
    validator->part = item;
    switch (item->kind) {
    case PART_NUMBER:
        return read_separator(validator, item) && read_number(validator, item);
    case PART_CHOICE:
        return read_separator(validator, item) && read_choice(validator, item);
    case PART_WORD:
        return read_letters(validator, item);
    default:
        return read_grid(validator, item);
    }
}
