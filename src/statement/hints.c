#include "statement/hints.h"

#include "base/writer.h"
#include "memory/must.h"

enum { MOST_HINTS = 24, MOST_LINES_SUMMED_UP = 6 };

static const char CONDITIONS[] = "인|일|면|이면|라면|이라면";

struct scanner {
    const struct sentence *sentences;
    struct hint *items;
    struct hint *hint;              /* the latest */
    const struct sentence *opening; /* its first sentence */
    const struct sentence *naming;  /* the one that gave its names */
    bool is_given;                  /* its verb has come */
    bool is_summary;                /* this sentence only says how many lines there are */
    bool has_twin;                  /* it gives two lines at once */
};

void settle_names(struct sentence *sentences, struct arena *arena) {
    bool lists[UINT8_MAX + 1] = {false};
    bool has_ellipsis = false;
    for (int pass = 0; pass < 2; pass++) {
        for (const struct sentence *sentence = sentences; sentence; sentence = sentence->next) {
            has_ellipsis |= sentence->has[TAG_ELLIPSIS] && states_rules(sentence);
            for (struct lexeme *token = sentence->tokens; token->tag != TAG_END; token++) {
                bool *is_list = &lists[(unsigned char)*token->text];
                const bool is_numbered =
                    token->subscript[strspn(token->subscript, "0123456789, ")] == '\0';
                const bool is_label = is_listed(token->subscript, "a|b|ab|s|e|x|y|z|min|max");
                *is_list |= !is_numbered && !is_label && states_rules(sentence);
                if (pass == 1 && is_label) {
                    token->text = must_format(arena, "%s_%s", token->text, token->subscript);
                    token->subscript = "";
                } else if (pass == 1 && is_numbered && is_digit(*token->subscript) &&
                           !(*is_list && has_ellipsis)) {
                    token->text =
                        must_format(arena, "%s%.*s", token->text,
                                    (int)strspn(token->subscript, "0123456789"), token->subscript);
                    token->subscript = "";
                }
            }
        }
    }
}

static bool has_name(const struct hint *hint, const char *name) {
    size_t i = 0;
    while (i < hint->name_count && strcmp(hint->names[i], name) != 0) {
        i++;
    }
    return i < hint->name_count;
}

/* Whether an earlier line that comes once has it. */
static bool is_known(const struct scanner *scanner, const char *name) {
    const struct hint *hint = scanner->items;
    while (hint != scanner->hint && (hint->is_many || !has_name(hint, name))) {
        hint++;
    }
    return hint != scanner->hint;
}

static void open_hint(struct scanner *scanner, const struct sentence *sentence) {
    if (scanner->hint + 1 != scanner->items + MOST_HINTS) {
        *scanner = (struct scanner){scanner->sentences, scanner->items, scanner->hint + 1,
                                    .opening = sentence};
    }
}

static bool is_index(const struct lexeme *token) {
    return token->tag == TAG_NAME && is_listed(token->text, "i|j") && *token->subscript == '\0';
}

/* The name in the formula that ends before this token, as in "N-1 lines", or NULL. */
static const struct lexeme *name_before(const struct lexeme *token) {
    do {
        token--;
    } while (token->tag == TAG_CLOSE || (token->tag >= TAG_PLUS && token->tag <= TAG_POWER) ||
             (token->tag == TAG_NUMBER && token[-1].tag >= TAG_PLUS && token[-1].tag <= TAG_POWER));
    return token->tag == TAG_NAME && *token->ending == '\0' ? token : NULL;
}

/* As in "2N-1 lines". */
static void hear_rows(struct hint *hint, const struct lexeme *name, const struct lexeme *token,
                      bool is_end) {
    hint->rows_name = name->text;
    hint->has_sum = name[-1].tag == TAG_PLUS && name[-2].tag == TAG_NAME;
    if (!is_end && !hint->has_sum) {
        const bool has_offset = name + 3 == token || name[3].tag == TAG_CLOSE;
        const struct lexeme *factor = name - 1 - (name[-1].tag == TAG_TIMES);
        hint->rows_factor =
            factor->tag == TAG_NUMBER && *factor->ending == '\0' ? factor->value : 1;
        hint->rows_offset = !has_offset                ? 0
                            : name[1].tag == TAG_MINUS ? -name[2].value
                                                       : name[2].value;
    }
}

static bool counts_next_lines(const struct scanner *scanner, const struct lexeme *name) {
    const struct hint *last = scanner->hint;
    return (scanner->is_given || (name && has_name(last, name->text))) &&
           !(last->is_many && last->name_count == 0 && !last->rows_name);
}

static bool is_last_of_range(const struct lexeme *token) {
    return text_opens_with(text_of(token->ending), "까지");
}

static bool starts_next_line(const struct scanner *scanner, const struct sentence *sentence,
                             const struct lexeme *token) {
    if (token->tag == TAG_EACH_LINE) {
        return scanner->is_given && !scanner->hint->is_many && sentence != scanner->opening;
    }
    return !is_last_of_range(token) && (scanner->is_given || scanner->hint->name_count != 0 ||
                                        token[-1].tag == TAG_COMMA || token[-2].tag == TAG_COMMA);
}

static void hear_line(struct scanner *scanner, const struct sentence *sentence,
                      const struct lexeme *token) {
    const struct lexeme *name = name_before(token);
    const bool is_end = is_last_of_range(token);
    const bool is_count = token->tag == TAG_LINES && (name || token[-1].value > 1);
    const struct hint *last = scanner->hint;
    /* As in "the input is made of three lines". */
    const bool is_summary = is_count && !name && token[-1].value <= MOST_LINES_SUMMED_UP &&
                            (ends_in(token, "로") || token[-3].tag == TAG_GIVEN);
    scanner->is_summary |= is_summary;
    scanner->has_twin |= token->tag == TAG_NTH_LINE &&
                         (token[-1].tag == TAG_NTH_LINE ||
                          (token[-1].tag == TAG_NUMBER && token[-2].tag == TAG_NTH_LINE));
    if ((name && is_index(name) && last->is_many) || is_summary ||
        (token->tag == TAG_LINES && !is_count && (*token->ending != '\0' || last->is_many))) {
        return;
    }
    if (is_count ? counts_next_lines(scanner, name) : starts_next_line(scanner, sentence, token)) {
        open_hint(scanner, sentence);
    }
    struct hint *hint = scanner->hint;
    hint->is_vague = false;
    hint->is_many |= token->tag == TAG_LINES || token->tag == TAG_EACH_LINE || is_end ||
                     text_opens_with(text_of(token->ending), "부터");
    if (name && !is_index(name) && (is_count || is_end)) {
        hear_rows(hint, name, token, is_end);
    } else if (is_count && !is_end && token[-1].value < 1000) {
        hint->rows = (size_t)token[-1].value;
    }
}

/* The last of a list of names, as in "A, B". */
static const struct lexeme *last_name(const struct lexeme *name) {
    while (name[1].tag == TAG_COMMA && name[2].tag == TAG_NAME) {
        name += 2;
    }
    return name;
}

/* A word in Latin letters, such as CCTV, is a name only if a formula has it, or a list of names. */
static bool is_mere_word(const struct scanner *scanner, const struct lexeme *name) {
    bool is_word = !is_digit(name->text[strlen(name->text) - 1]) && name->text[1] != '\0' &&
                   name[1].tag != TAG_NAME && name[-1].tag != TAG_NAME && last_name(name) == name &&
                   name[-1].tag != TAG_COMMA && name[-1].tag != TAG_VALUE;
    for (const struct sentence *each = scanner->sentences; each && is_word; each = each->next) {
        for (const struct lexeme *token = each->tokens; token->tag != TAG_END; token++) {
            is_word &= !(token->is_in_relation || token[1].is_in_relation) ||
                       strcmp(token->text, name->text) != 0;
        }
    }
    return is_word;
}

/* The name is not one of those that the line gives. */
static bool is_aside(const struct scanner *scanner, const struct lexeme *token) {
    const enum tag next = token[1].tag;
    /* As in "B 스킬", but not "x좌표". */
    const struct lexeme *last = last_name(token);
    const bool is_label = last[1].tag == TAG_WORD && has_hangul(text_of(last[1].text)) &&
                          *last->ending == '\0' && (!last[1].is_joined || last->text[1] != '\0') &&
                          (last == token || ends_in(last + 1, "의"));
    /* As in "the length of the string s". */
    const bool is_owner = strcmp(token[-2].text, "of") == 0 && token[-1].tag != TAG_VALUE &&
                          token[-1].tag != TAG_NAME && token[-3].tag != TAG_GIVEN;
    return is_label || is_owner || is_mere_word(scanner, token) ||
           (ends_in(token, "의") && strcmp(token[1].text, "쌍") != 0) ||
           (*token->ending == '\0' && (next == TAG_POSITION || next == TAG_CASES ||
                                       (next >= TAG_NTH_LINE && next <= TAG_LINES))) ||
           (is_index(token) && next != TAG_NAME && next != TAG_COMMA &&
            token[-1].tag != TAG_COMMA && token[-1].tag != TAG_VALUE && !ends_in(token, "와|과") &&
            !ends_in(token - 1, "와|과"));
}

static bool is_subscript(const struct sentence *sentence, const struct lexeme *name) {
    const struct lexeme *token = sentence->tokens;
    while (token->tag != TAG_END && strcmp(token->subscript, name->text) != 0) {
        token++;
    }
    return token->tag != TAG_END;
}

static void hear_name(struct scanner *scanner, const struct sentence *sentence,
                      const struct lexeme *token) {
    struct hint *hint = scanner->hint;
    const bool has_offset =
        token[1].tag == TAG_PLUS && token[2].tag == TAG_NUMBER && token[3].tag == TAG_UNIT;
    const enum tag next = has_offset ? TAG_UNIT : token[1].tag;
    const bool is_counting = next == TAG_UNIT || next == TAG_LETTER_UNIT || next == TAG_VALUE ||
                             next == TAG_DIGITS ||
                             (next == TAG_WORD && is_known(scanner, token->text));
    if (is_known(scanner, token->text) && *token->subscript == '\0') {
        if (!hint->length_name && (is_counting || token[-1].tag == TAG_LENGTH)) {
            hint->length_name = token->text;
            hint->length_offset = has_offset ? token[2].value : 0;
        }
        return;
    }
    if (!hint->length_name && is_known(scanner, token->subscript)) {
        hint->length_name = token->subscript;
    }
    const bool may_name =
        scanner->naming ? scanner->naming == sentence
                        : sentence == scanner->opening ||
                              ((sentence->has[TAG_GIVEN] ||
                                (token[-1].tag == TAG_VALUE && token[-2].tag == TAG_NUMBER)) &&
                               !is_listed(token->ending, "은|는"));
    if (may_name && !(is_index(token) && is_subscript(sentence, token)) &&
        !(is_counting && *token->ending == '\0') && !is_aside(scanner, token) &&
        !has_name(hint, token->text) && hint->name_count < MOST_COLUMNS) {
        hint->names[hint->name_count++] = token->text;
        hint->ends_with_name = token->is_topic;
        scanner->naming = sentence;
    }
}

/* As in "the first line has 1 ≤ n ≤ 9" and "the number of stones (1 ≤ n ≤ 9) is given". */
static bool is_given_with_bounds(const struct scanner *scanner, const struct sentence *sentence,
                                 const struct lexeme *name) {
    const enum tag next = last_name(name)[1].tag;
    return sentence->has[TAG_GIVEN] &&
           (!name->is_bracketed || (!scanner->is_given && name[-3].tag == TAG_OPEN &&
                                    name[-4].tag != TAG_NAME && !is_index(name))) &&
           (next == TAG_AT_MOST_SIGN || next == TAG_LESS_SIGN);
}

static void hear(struct scanner *scanner, const struct sentence *sentence,
                 const struct lexeme *token) {
    if (token->tag >= TAG_NTH_LINE && token->tag <= TAG_EACH_LINE) {
        hear_line(scanner, sentence, token);
    } else if ((token->tag == TAG_NEXT || token->tag == TAG_EACH_CASE) && scanner->is_given &&
               (sentence->has[TAG_GIVEN] ||
                (token->tag == TAG_EACH_CASE && sentence->has[TAG_NAME]))) {
        open_hint(scanner, sentence);
        scanner->hint->is_vague = true;
    } else if (token->tag == TAG_NAME &&
               (!token->is_in_relation || is_given_with_bounds(scanner, sentence, token))) {
        hear_name(scanner, sentence, token);
    } else if (token->tag == TAG_NUMBER && !token->is_in_relation && token->value <= MOST_COLUMNS) {
        const enum tag next = token[1 + (token[1].tag == TAG_UNIT)].tag;
        scanner->hint->width =
            next == TAG_VALUE || next == TAG_POSITIVE || strcmp(token[1].text, "개씩") == 0
                ? (size_t)token->value
                : scanner->hint->width;
    }
    scanner->is_given |=
        token->tag == TAG_GIVEN || (token->tag == TAG_IS && token[-1].tag == TAG_NTH_LINE);
    scanner->hint->speaks_of_commands |=
        token->tag == TAG_COMMAND || (token->tag == TAG_NUMBER && opens_command(token));
    scanner->hint->speaks_of_cases |= token->tag == TAG_CASES;
}

/* AtCoder draws the input in names, a line for a line, with dots for the lines that it leaves out.
 */
static bool hear_drawn_line(struct scanner *scanner, const struct sentence *sentence) {
    const struct lexeme *first = sentence->tokens;
    const struct lexeme *end = first;
    /* A flattened subscript may run on, as in A1,W and PN-1. */
    while (end->tag == TAG_NAME || end->tag == TAG_ELLIPSIS || strcmp(end->text, ":") == 0 ||
           (end != first && end->is_joined &&
            (end->tag == TAG_COMMA || end->tag == TAG_MINUS || end->tag == TAG_NUMBER))) {
        end++;
    }
    if (end->tag != TAG_END || end == first) {
        return false;
    }
    if (first->tag != TAG_NAME || has_name(scanner->hint, first->text)) {
        const char *last = first->subscript;
        scanner->hint->is_many = true;
        for (const struct hint *hint = scanner->items; hint != scanner->hint; hint++) {
            for (size_t i = 0; i < hint->name_count; i++) {
                const bool is_last = text_opens_with(text_of(last), hint->names[i]);
                scanner->hint->rows_name = is_last ? hint->names[i] : scanner->hint->rows_name;
            }
        }
        return true;
    }
    if (scanner->hint->name_count != 0) {
        open_hint(scanner, sentence);
    }
    scanner->opening = sentence;
    for (; first != end; first++) {
        if (!first->is_joined) {
            hear(scanner, sentence, first);
        }
    }
    return true;
}

bool opens_command(const struct lexeme *token) {
    const bool is_drawn = *token->ending == '\0' && token[1].tag == TAG_NAME &&
                          !token[1].is_joined &&
                          (token[-1].tag == TAG_END || token[2].tag == TAG_NAME);
    const bool is_case = token[-1].is_topic && is_listed(token->ending, CONDITIONS);
    return !token->is_in_relation && (is_drawn || is_case);
}

/* Of all the page. */
static void note_words(const struct sentence *sentence, struct hints *hints, struct arena *arena) {
    SCOPED(writer) prose = {0};
    unsigned commands = 0;
    bool has_cases = false;
    bool speaks_of_commands = false;
    for (; sentence && sentence->section != SECTION_OUTPUT; sentence = sentence->next) {
        write_format(&prose, "%s\n", sentence->whole);
        speaks_of_commands |= sentence->has[TAG_COMMAND] && states_rules(sentence);
        for (const struct lexeme *token = sentence->tokens; token->tag != TAG_END; token++) {
            if (token->tag == TAG_NUMBER && token->value < 64) {
                hints->numbers |= (uint64_t)1 << token->value;
                commands |= token->value < 3 && opens_command(token) ? 1U << token->value : 0;
                has_cases |= token->value < 3 && is_listed(token->ending, CONDITIONS) &&
                             sentence->has[TAG_COMMAND];
            }
        }
    }
    hints->has_commands = (commands & (commands >> 1)) != 0 || (speaks_of_commands && has_cases);
    hints->prose = must_string(arena, must_text(&prose));
}

struct hints find_hints(struct sentence *sentences, struct arena *arena) {
    struct hint *items = must_take(arena, MOST_HINTS, sizeof *items);
    struct scanner scanner = {sentences, items, items, .opening = sentences};
    struct hints hints = {.items = items};
    for (struct sentence *sentence = sentences; sentence && sentence->section == SECTION_INPUT;
         sentence = sentence->next) {
        const bool is_drawn = hear_drawn_line(&scanner, sentence);
        sentence->is_understood |= is_drawn;
        bool has_closing_word = sentence->has[TAG_QUOTED];
        for (struct lexeme *token = sentence->tokens; token->tag != TAG_END; token++) {
            if (!is_drawn) {
                hear(&scanner, sentence, token);
            }
            token->hint = hints.count = (size_t)(scanner.hint - items) + 1;
            has_closing_word |= token->tag == TAG_NUMBER && !token->is_in_relation &&
                                (token->value == 0 || token[-1].tag == TAG_MINUS);
        }
        if (scanner.has_twin) {
            open_hint(&scanner, sentence);
            scanner.hint->is_vague = scanner.is_given = true;
            hints.count = (size_t)(scanner.hint - items) + 1;
        } else if (scanner.is_summary && scanner.hint->name_count == 0 && sentence->next &&
                   sentence->next->has[TAG_NTH_LINE]) {
            scanner.hint->is_many = scanner.is_given = false;
        }
        scanner.is_summary = scanner.has_twin = false;
        hints.has_cases |= sentence->has[TAG_CASES] || sentence->has[TAG_EACH_CASE];
        hints.has_spaces |= sentence->has[TAG_SPACES];
        hints.runs_to_the_end |= sentence->has[TAG_END_OF_FILE];
        hints.has_closing_line |=
            sentence->has[TAG_ENDING] || (sentence->has[TAG_LAST_LINE] && has_closing_word);
    }
    note_words(sentences, &hints, arena);
    return hints;
}
