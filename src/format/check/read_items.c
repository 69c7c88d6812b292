/* Reads one item: a number, a choice, a word or a grid. */
#include "base/utf8.h"
#include "format/check/grid_check.h"
#include "format/check/validator.h"
#include "format/check/word_rules.h"
#include "format/parse/numeral.h"
#include "memory/must.h"

#include <stdio.h>

static struct quotation name_of(const struct part *item) {
    return item->name ? quote_string(item->name)
                      : unquoted(is_vertex(item) ? N_("a vertex") : N_("a number"));
}

/* Moves past it; 0 at the end. In a function, a quote ends a string unless it is escaped. */
static unsigned char next_letter(const struct validator *validator, const char **at) {
    const bool is_json = validator->walk.description->is_function;
    if (*at == validator->end || (is_json && **at == '"')) {
        return 0;
    }
    const bool is_escaped = is_json && **at == '\\' && *at + 1 != validator->end;
    *at += 1 + is_escaped;
    return !is_escaped || is_escaped_in_json((*at)[-1]) ? (unsigned char)(*at)[-1] : 0;
}

static bool read_own_separator(struct validator *validator, const char *separator) {
    const bool is_exact = validator->layout == LAYOUT_EXACT;
    const char *start = validator->at;
    for (const char *next = separator; *next != '\0'; next++) {
        const char *after = validator->at;
        if (next_letter(validator, &after) == (unsigned char)*next) {
            validator->at = after;
        } else if (is_exact || *next != ' ') {
            return reject_expecting(validator, start, quote_string(separator).text);
        }
    }
    validator->line_has_item |= *separator != '\0';
    if (!is_exact) {
        skip_blanks(validator, !validator->line_has_item);
    }
    return true;
}

static const struct letters *initials_of(const struct part *item) {
    return item->initials ? item->initials : item->letters;
}

/* In any layout, a word that may begin with a space keeps those that it has. */
static bool keeps_spaces(const struct validator *validator, const struct part *item) {
    return validator->layout == LAYOUT_EXACT ||
           (item->kind == PART_WORD && !item->is_trimmed && initials_of(item)->has[' '] &&
            is_at(validator, ' '));
}

/* Moves to where the item, or a grid's next cells, must start. */
static bool read_separator(struct validator *validator, const struct part *item) {
    const char *separator = separator_before(&validator->walk, item);
    if (separator) {
        if (!read_own_separator(validator, separator)) {
            return false;
        }
    } else if (!keeps_spaces(validator, item)) {
        skip_blanks(validator, validator->layout == LAYOUT_WORDS || !validator->line_has_item);
    } else if (validator->line_has_item && is_at(validator, ' ')) {
        validator->at++;
    } else if (validator->line_has_item && validator->at != validator->end &&
               !is_at(validator, '\n')) {
        return reject_expecting(validator, validator->at, N_("one space"));
    }
    validator->line_has_item = true;
    validator->last_item = validator->at;
    return true;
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

static bool take_number(struct validator *validator, const struct part *item, long long *value) {
    if (item->decimals == 0 && item->digits == 0 && take_short_number(validator, value)) {
        return true;
    }
    const bool is_exact = validator->layout == LAYOUT_EXACT;
    const char *start = validator->at;
    const char *at =
        start + (item->digits == 0 && (is_at(validator, '-') || is_at(validator, '+')));
    const char *stop =
        item->digits == 0 ? validator->end : start + lesser(validator->end - start, item->digits);
    while (at != stop && (is_digit(*at) || (*at == '.' && item->decimals != 0))) {
        at++;
    }
    validator->at = at;
    const struct text word = {start, (size_t)(at - start)};
    return (item->has_separators || at == validator->end || is_blank(*at)) &&
           (!is_exact || word.length >= item->digits) &&
           parse_number(word, item->decimals,
                        is_exact && item->digits == 0 && !(item->opening && item->decimals != 0),
                        value);
}

long long skim_array(struct validator *validator, const struct part *array, long long count) {
    const struct part *item = array->first;
    if (count < 2 || !array->is_array || item->kind != PART_NUMBER || item->has_separators ||
        item->digits != 0 || item->table || validator->tree ||
        validator->walk.description->aggregate_count != 0 || item->low->operation != CONSTANT ||
        item->high->operation != CONSTANT) {
        return 0;
    }
    long long read = 0;
    for (; read < count - 1; read++) {
        const char *start = validator->at;
        long long value = 0;
        validator->at += validator->line_has_item && is_at(validator, ' ');
        if (!take_number(validator, item, &value) || value < item->low->range.low ||
            value > item->high->range.low) {
            validator->at = start;
            break;
        }
        validator->line_has_item = true;
    }
    return read;
}

/* A binary tree's vertex, or its missing child. */
static bool take_child(struct validator *validator, const struct part *item, long long *value) {
    const struct graph_rules *rules = item->loop->graph;
    *value = -rules->is_from_zero;
    if (take_phrase(validator, rules->no_child, false)) {
        return true;
    }
    validator->at = validator->last_item;
    if (!rules->has_letters) {
        return take_number(validator, item, value) && *value >= !rules->is_from_zero;
    }
    *value = validator->at != validator->end ? *validator->at - 'A' + 1 : 0;
    return *value >= 1 && take_phrase(validator, spelling_of(item, *value).text, false);
}

static bool read_number(struct validator *validator, const struct part *item) {
    const struct range bounds = walk_bounds(&validator->walk, item);
    long long value = 0;
    const bool is_child = is_vertex(item) && item->loop->graph->no_child;
    if ((is_child ? take_child : take_number)(validator, item, &value) && value >= bounds.low &&
        value <= bounds.high) {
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
                  name_of(item).text, spelling_of(item, bounds.low).text,
                  spelling_of(item, bounds.high).text, found_at(validator, start).text);
}

bool take_phrase(struct validator *validator, const char *phrase, bool may_run_on) {
    validator->at = validator->last_item;
    for (; *phrase != '\0' && validator->at != validator->end; phrase++) {
        if (*phrase == ' ' && validator->layout != LAYOUT_EXACT && is_blank(*validator->at)) {
            skip_blanks(validator, false);
        } else if (next_letter(validator, &validator->at) != (unsigned char)*phrase) {
            return false;
        }
    }
    return *phrase == '\0' &&
           (may_run_on || validator->at == validator->end || is_blank(*validator->at));
}

/* Where a word may run into the next item, the longest that fits is taken. */
static bool read_choice(struct validator *validator, const struct part *item) {
    const char *end = NULL;
    size_t chosen = 0;
    for (size_t i = 0; i < item->word_count && (!end || item->has_separators); i++) {
        if (take_phrase(validator, item->words[i], item->has_separators) &&
            (!end || validator->at > end)) {
            end = validator->at;
            chosen = i;
        }
    }
    if (end) {
        validator->at = end;
        note_node(validator, item, (long long)chosen);
        return record(validator, item, word_value(text_of(item->words[chosen])), text_of(""));
    }
    char all[64] = "";
    for (size_t i = 0; i < item->word_count && !validator->is_trying; i++) {
        size_t used = strlen(all);
        snprintf(all + used, sizeof all - used, "%s%s", i != 0 ? "|" : "", item->words[i]);
    }
    return reject_expecting(validator, validator->last_item, quote_string(all).text);
}

static bool record_letters(struct validator *validator, const struct part *item,
                           struct text letters, size_t rows) {
    struct syntax_tree *tree = validator->tree;
    if (tree) {
        size_t index = note_node(validator, item, (long long)tree->letters.length);
        tree->nodes[index].rows = (uint32_t)rows;
        tree->nodes[index].columns = (uint32_t)(rows != 0 ? letters.length / rows : 0);
        writer_reserve(&tree->letters, 1);
        write_text(&tree->letters, letters);
        must_text(&tree->letters);
    }
    return record(validator, item, word_value(letters), letters);
}

/* Up to `most` of them. The first `known` need not be in the set. A function's are copied, to lose
 * their escapes. */
static struct text take_letters(struct validator *validator, const struct letters *letters,
                                size_t known, long long most) {
    const bool *has = letters->has;
    const char *start = validator->at;
    if (validator->walk.description->is_function) {
        struct writer *string = &validator->string;
        string->length = 0;
        for (const char *after = start; (long long)string->length < most; validator->at = after) {
            const unsigned char letter = next_letter(validator, &after);
            if (!has[letter] && string->length >= known) {
                break;
            }
            write_char(string, (char)letter);
        }
        return must_text(string);
    }
    const char *end = start + lesser(most, validator->end - start);
    const char *at = start + lesser((long long)known, most);
    for (const unsigned char *next = (const unsigned char *)at;
         end - at >= 4 && (has[next[0]] & has[next[1]] & has[next[2]] & has[next[3]]); next += 4) {
        at += 4;
    }
    while (at != end && has[(unsigned char)*at]) {
        at++;
    }
    validator->at = at;
    return (struct text){start, (size_t)(at - start)};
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

/* An empty word has no space before it, though it has a separator of its own. */
static bool take_empty_word(struct validator *validator, const struct part *item, bool is_sure) {
    const char *before = validator->at;
    const char *separator = separator_before(&validator->walk, item);
    if (separator && !read_own_separator(validator, separator)) {
        validator->at = before;
        return false;
    }
    const char *after = validator->at;
    if (!keeps_spaces(validator, item)) {
        skip_blanks(validator, false);
    }
    const char *next =
        validator->at + (!separator && validator->line_has_item && is_at(validator, ' '));
    const bool is_empty = is_sure || !initials_of(item)->has[next_letter(validator, &next)];
    validator->at = is_empty ? after : before;
    return is_empty;
}

static bool read_letters(struct validator *validator, const struct part *item) {
    const struct range lengths = walk_bounds(&validator->walk, item);
    if (lengths.low <= 0 && take_empty_word(validator, item, lengths.high == 0)) {
        return record_letters(validator, item, text_of(""), 1);
    }
    if (!read_separator(validator, item)) {
        return false;
    }
    const char *start = validator->at;
    if (item->initials && !item->initials->has[next_letter(validator, &(const char *){start})]) {
        return reject_letter(validator, start, item->initials);
    }
    const bool may_run_on = item->has_separators && !item->opening;
    struct text word = take_letters(validator, item->letters, item->initials != NULL,
                                    may_run_on ? greater(lengths.high, 0) : LLONG_MAX);
    const char *end = validator->at;
    if ((long long)word.length < lengths.low) {
        note_shortfall(validator, item->high, (long long)word.length);
    }
    if (end == start || (end != validator->end && !is_blank(*end) && !item->has_separators)) {
        return reject_letter(validator, end, item->letters);
    }
    /* In a loose layout, spaces at its ends go if the word cannot have them. */
    while (validator->layout != LAYOUT_EXACT &&
           end - start > (item->is_trimmed ? 1 : greater(lengths.high, 1)) &&
           (end[-1] == ' ' || *start == ' ')) {
        start += end[-1] != ' ';
        end -= end[-1] == ' ';
        word = (struct text){start, (size_t)(end - start)};
    }
    if (item->is_trimmed && (*start == ' ' || end[-1] == ' ')) {
        return reject(validator, *start == ' ' ? start : end - 1,
                      N_("expected %s to begin and end without a space, found one"),
                      name_of(item).text);
    }
    if ((long long)word.length < lengths.low || (long long)word.length > lengths.high) {
        return reject(validator, start,
                      N_("expected %s to have %lld to %lld characters, found %zu"),
                      name_of(item).text, lengths.low, lengths.high, word.length);
    }
    static const char *const VIOLATIONS[] = {
        [WORD_BALANCED] = N_("expected balanced brackets, found one without its partner"),
        [WORD_SINGLE] = N_("expected single spaces, found two in a row"),
        [WORD_INFIX] = (N_("expected an expression, with operands and operators in turn and "
                           "brackets that match; `infix 5` allows operands of 5 characters")),
        [WORD_UNIQUE] = N_("expected no letter to come twice in the word")};
    const size_t violation = first_violation(item, word);
    return violation != SIZE_MAX
               ? reject(validator, start + violation, "%s", VIOLATIONS[item->rule])
               : record_letters(validator, item, word, 1);
}

static bool read_row(struct validator *validator, const struct part *item, long long columns) {
    const bool is_spaced = item->grid->is_spaced;
    const bool is_exact = validator->layout == LAYOUT_EXACT;
    const char *quotes = item->opening && is_spaced ? "\"" : NULL;
    if (item->opening && !read_opening(validator, is_spaced ? "[" : "\"")) {
        return false;
    }
    for (long long column = 0; column < columns;) {
        if (!read_opening(validator, quotes)) {
            note_shortfall(validator, item->grid->columns, column);
            return false;
        }
        if ((column == 0 || is_spaced || !is_exact) && !read_separator(validator, item)) {
            return false;
        }
        const struct text cells =
            take_letters(validator, item->letters, 0, is_spaced && is_exact ? 1 : columns - column);
        if (cells.length == 0) {
            note_shortfall(validator, item->grid->columns, column);
            return reject_letter(validator, validator->at, item->letters);
        }
        write_text(&validator->cells, cells);
        column += (long long)cells.length;
        if (!read_closing(validator, quotes)) {
            return false;
        }
    }
    return item->opening ? read_closing(validator, is_spaced ? "]" : "\"")
                         : read_end_of_line(validator);
}

/* Where a cell stands in the input, for a grid that begins at `start`. */
static const char *place_of_cell(const char *start, size_t cell) {
    while (is_blank(*start) || cell-- != 0) {
        start++;
    }
    return start;
}

static bool check_marks(struct validator *validator, const struct part *item, const char *start) {
    const struct text cells = must_text(&validator->cells);
    for (const char *mark = item->letters->list; *mark != '\0'; mark++) {
        const unsigned least = item->grid->least[(size_t)*mark];
        const char *after = cells.bytes;
        for (size_t found = 0; found < least + item->grid->is_exact[(size_t)*mark]; found++) {
            const char *next = memchr(after, *mark, (size_t)(cells.bytes + cells.length - after));
            if (next && found == least) {
                return reject(validator, place_of_cell(start, (size_t)(next - cells.bytes)),
                              N_("expected %d of %s in the grid, found more"), least,
                              quote(mark, 1).text);
            }
            if (!next && found < least) {
                return reject(validator, start, N_("expected %d of %s in the grid, found %zu"),
                              least, quote(mark, 1).text, found);
            }
            after = next ? next + 1 : after;
        }
    }
    return true;
}

static bool read_grid(struct validator *validator, const struct part *item) {
    const long long rows = evaluate(&validator->walk, item->grid->rows);
    const long long columns = evaluate(&validator->walk, item->grid->columns);
    const char *start = validator->at;
    validator->cells.length = 0;
    if (rows < 0 || columns < 0 || rows > LONGEST_INPUT) {
        return reject_count(validator, item, rows < 0 || columns >= 0 ? rows : columns);
    }
    for (long long row = 0; row < rows; row++) {
        if (!read_row(validator, item, columns)) {
            note_shortfall(validator, item->grid->rows, row);
            return false;
        }
    }
    const struct text cells = must_text(&validator->cells);
    const size_t wrong =
        fix_cells(item->grid, validator->cells.buffer, (size_t)rows, (size_t)columns);
    if (wrong == SIZE_MAX) {
        return check_marks(validator, item, start) &&
               record_letters(validator, item, cells, (size_t)rows);
    }
    const char *place = place_of_cell(start, wrong);
    const size_t row = wrong / (size_t)columns;
    const size_t column = wrong % (size_t)columns;
    return item->grid->is_symmetric && column < row
               ? reject(validator, place,
                        N_("expected a symmetric grid, but row %zu, column %zu differs from this"),
                        column + 1, row + 1)
               : reject(validator, place, N_("expected %s, found %s"),
                        quote(cells.bytes + wrong, 1).text, quote(place, 1).text);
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
