/* The items of one line: numbers, words, choices and arrays of them. */
#include "format/parse/numeral.h"
#include "format/parse/parser.h"
#include "memory/must.h"
#include "memory/string_list.h"

static const char *const KEYWORDS[] = {
    "repeat",    "until",   "either",   "end",      "grid",       "tree",     "graph",
    "require",   "format",  "distinct", "sorted",   "descending", "balanced", "simple",
    "connected", "acyclic", "zero",     "directed", "loopless",   "ordered",  "rooted",
    "infix",     "unique",  "trimmed",  "let",      "binary",     "single",   NULL};

static void set_bounds(struct parser *parser, struct part *item, const char *where,
                       const struct expression *low, const struct expression *high) {
    item->decimals = low->decimals > high->decimals ? low->decimals : high->decimals;
    item->low = with_decimals(parser, low, item->decimals);
    item->high = with_decimals(parser, high, item->decimals);
    item->range = (struct range){item->low->range.low, item->high->range.high};
    if (item->range.low > item->range.high) {
        parse_error(parser, where, N_("nothing lies from %s up to %s; the lower bound comes first"),
                    numeral(item->range.low, item->decimals).text,
                    numeral(item->range.high, item->decimals).text);
    } else if (item->decimals != 0 &&
               (item->range.low == LLONG_MIN || item->range.high == LLONG_MAX)) {
        parse_error(parser, where,
                    N_("a real number may have 18 digits in all; use fewer decimals"));
    }
}

static bool take_range_sign(struct parser *parser) {
    parser->allows_spaces = true;
    bool is_there = take(parser, "...") || take(parser, "..") || take(parser, "~");
    parser->allows_spaces = false;
    parser->at += is_there ? strspn(parser->at, " ") : 0;
    return is_there;
}

static struct part *parse_word(struct parser *parser) {
    struct part *item = add_part(parser, PART_WORD);
    item->letters = parse_letters(parser);
    if (*parser->at == '[') {
        item->initials = item->letters;
        item->letters = parse_letters(parser);
    }
    const char *start = parser->at;
    const struct expression *low = constant(parser, 1);
    const struct expression *high = low;
    if (take(parser, "{")) {
        parser->allows_spaces = parser->is_in_list = true;
        low = parse_count(parser);
        high = take(parser, ",") || take(parser, "..") ? parse_count(parser) : low;
        if (!take(parser, "}")) {
            parse_error_expecting(parser, "`}`");
        }
        parser->allows_spaces = parser->is_in_list = false;
    } else if (*start != ' ' && *start != '\0' && *start != '#') {
        parse_error_expecting(parser, N_("the word's lengths, such as {1,100}"));
    }
    item->is_size = low != high;
    if (item->initials) {
        low = operate(parser, ADD, low, constant(parser, 1));
        high = operate(parser, ADD, high, constant(parser, 1));
    }
    set_bounds(parser, item, start, low, item->is_size ? high : low);
    item->range.low = greater(item->range.low, 0);
    return item;
}

static struct part *add_choice(struct parser *parser, const struct string_list *words) {
    struct part *item = add_part(parser, PART_CHOICE);
    item->words = words->items;
    item->word_count = words->count;
    item->range = (struct range){LLONG_MAX, LLONG_MIN};
    for (size_t i = 0; i < words->count; i++) {
        long long value = 0;
        struct range range =
            parse_number(text_of(words->items[i]), 0, true, &value) ? just(value) : ANY_NUMBER;
        item->range = (struct range){lesser(item->range.low, range.low),
                                     greater(item->range.high, range.high)};
    }
    return item;
}

static struct part *parse_choice(struct parser *parser) {
    struct string_list words = string_list_new(parser->arena);
    do {
        skip_spaces(parser);
        struct text word = {parser->at, strcspn(parser->at, " |#")};
        if (*parser->at == '"' || *parser->at == '\'') {
            word = take_quoted(parser);
        } else if (word.length == 0) {
            parse_error_expecting(parser, N_("a word after `|`, in quotes if it holds a #"));
        } else if (is_digit(word.bytes[word.length - 1]) &&
                   strstr(must_string(parser->arena, word), "..")) {
            parse_error(parser, word.bytes,
                        N_("`|` parts words; for two ranges use either, or, end"));
        } else {
            parser->at += word.length;
        }
        string_list_add(&words, copy_word(parser, word));
        parser->at += parser->at[strspn(parser->at, " ")] == '|' ? strspn(parser->at, " ") : 0;
    } while (take(parser, "|"));
    return add_choice(parser, &words);
}

static bool is_choice_ahead(const char *at) {
    const char *after = at + strcspn(at, " |#");
    return *at == '"' || *at == '\'' || (*at != '|' && after[strspn(after, " ")] == '|');
}

struct part *parse_value(struct parser *parser) {
    const char *start = parser->at;
    if (*start == '[') {
        return parse_word(parser);
    }
    if (is_choice_ahead(start)) {
        return parse_choice(parser);
    }
    const struct expression *low = parse_amount(parser);
    bool is_range = take_range_sign(parser);
    if (parser->at[0] == ':' && is_digit(parser->at[1])) {
        parse_error(parser, start,
                    N_("a time is two items that are joined: H:00..23 & \":\" & M:00..59"));
    } else if (!is_range && parser_ok(parser) && low->operation == CONSTANT &&
               strspn(start + 1, "0123456789,.") != strcspn(start + 1, " #&")) {
        parse_error(parser, start, N_("a range is written with two dots, as in N:1..100"));
    }
    const struct expression *high = is_range ? parse_amount(parser) : low;
    struct part *item = add_part(parser, PART_NUMBER);
    set_bounds(parser, item, start, low, high);
    if (start[0] == '0' && is_digit(start[1]) && item->decimals == 0) {
        item->digits = (unsigned)strspn(start, "0123456789");
        if (item->range.low < 0 || item->range.high >= power(10, item->digits)) {
            parse_error(parser, start,
                        N_("leading zeros fix the number of digits, and the upper bound has more"));
        }
    }
    return item;
}

static void parse_order(struct parser *parser, struct part *item) {
    for (skip_spaces(parser);; skip_spaces(parser)) {
        const char *start = parser->at;
        bool is_falling = take_keyword(parser, "descending");
        bool is_sorted = is_falling || take_keyword(parser, "sorted");
        if (!is_sorted && !take_keyword(parser, "distinct")) {
            return;
        }
        if (!item->loop && !is_sorted && item->kind == PART_WORD) {
            parse_error(parser, start,
                        N_("for a word in which no letter comes twice, write `unique`"));
        } else if (!item->loop || (is_sorted && item->kind != PART_NUMBER)) {
            parse_error(parser, start,
                        N_("this suits numbers that repeat, as in A[N]:1..100 distinct sorted"));
        } else if (!is_sorted) {
            item->distinct = add_aggregate(parser, AGGREGATE_REPEATS, item, item->loop);
        } else if (!item->sorted) {
            item->sorted =
                add_aggregate(parser, is_falling ? AGGREGATE_MIN : AGGREGATE_MAX, item, item->loop);
        } else if (is_falling) {
            parser->description->aggregates[item->sorted->number].kind = AGGREGATE_MIN;
        }
    }
}

static void parse_word_rule(struct parser *parser, struct part *item) {
    const char *start = parser->at;
    item->rule = take_keyword(parser, "balanced") ? WORD_BALANCED
                 : take_keyword(parser, "infix")  ? WORD_INFIX
                 : take_keyword(parser, "unique") ? WORD_UNIQUE
                 : take_keyword(parser, "single") ? WORD_SINGLE
                                                  : WORD_FREE;
    if (item->rule != WORD_INFIX) {
        return;
    }
    skip_spaces(parser);
    const struct expression *longest =
        is_digit(*parser->at) ? parse_count(parser) : constant(parser, 1);
    item->longest_operand = (size_t)clamped(longest->range.low, (struct range){1, LONGEST_INPUT});
    bool has_operand = false;
    bool has_operator = false;
    for (const char *letter = item->letters->list; *letter != '\0'; letter++) {
        has_operand |= is_operand(*letter);
        has_operator |= !is_operand(*letter) && !strchr("()", *letter);
    }
    if (!has_operand || !has_operator || item->letters->has[' ']) {
        parse_error(
            parser, start,
            N_("an expression has operands and operators but no space, as in [A-Z+*()]{1,99}"));
    }
}

static void report_bad_item(struct parser *parser, struct text name) {
    const char *keyword = nearest_word(parser, name, KEYWORDS);
    struct quotation found = quote(parser->at, strcspn(parser->at, " "));
    if (keyword && same_text(name, text_of(keyword))) {
        parse_error(parser, parser->at,
                    N_("%s does not belong here; see docs/formats.md for its place"), found.text);
    } else if (keyword) {
        parse_error(parser, parser->at, N_("%s is not a keyword; did you mean %s?"), found.text,
                    quote_string(keyword).text);
    } else if (strpbrk(parser->at, "<>")) {
        parse_error(parser, parser->at,
                    N_("bounds are written N:1..100, and other comparisons after `require`"));
    } else if (name.length == 0 && strchr("+-*/^", *parser->at)) {
        parse_error(parser, parser->at, N_("a bound has no spaces outside brackets: write 1..N-1"));
    } else {
        parse_error(parser, parser->at,
                    N_("%s is no item; give each name its own values, as in N:1..100 or "
                       "S:[a-z]{1,10}, and put a fixed word in quotes"),
                    found.text);
    }
}

/* A fixed word, a choice or a range needs no name. */
static bool is_nameless_ahead(const struct parser *parser) {
    const char *at = parser->at;
    bool has_colon = at[name_ahead(parser).length] == ':' || at[name_ahead(parser).length] == '[';
    return !has_colon && (is_digit(at[*at == '-']) || is_choice_ahead(at));
}

static void parse_item(struct parser *parser, bool is_joined) {
    struct text name = is_nameless_ahead(parser) ? text_of("") : name_ahead(parser);
    const char *start = parser->at;
    const struct expression *count = NULL;
    parser->at += name.length;
    if (name.length != 0 && take(parser, "[")) {
        parser->allows_spaces = true;
        count = parse_count(parser);
        if (!take(parser, "]")) {
            parse_error_expecting(parser, "`]`");
        } else if (*parser->at == '[') {
            parse_error(parser, start,
                        N_("a table is a row that repeats: repeat N, A[M]:1..9, end"));
        }
    }
    parser->allows_spaces = true;
    if (name.length != 0 ? !take(parser, ":") && !(parser->is_in_let && take(parser, "="))
                         : !is_nameless_ahead(parser)) {
        parser->at = parser_ok(parser) ? start : parser->at;
        report_bad_item(parser, name);
    }
    parser->allows_spaces = false;
    skip_spaces(parser);
    if (count) {
        struct part *array = open_part(parser, PART_REPEAT);
        array->is_array = true;
        array->count = count;
    }
    struct part *item = parse_value(parser);
    item->is_hidden = parser->is_in_let;
    if (item->is_hidden && (item->kind != PART_NUMBER || count || name.length == 0 || is_joined)) {
        parse_error(parser, start, N_("`let` takes single numbers with names, as in let k:0..7"));
    }
    item->separator = is_joined ? "" : NULL;
    if (!strchr("# &", *parser->at)) {
        parse_error_expecting(parser, N_("a space between items"));
    }
    if (name.length != 0) {
        declare(parser, item, name);
    }
    parse_order(parser, item);
    if (item->kind == PART_WORD) {
        item->is_trimmed = take_keyword(parser, "trimmed");
        parse_word_rule(parser, item);
        item->is_trimmed |= take_keyword(parser, "trimmed");
    }
    parse_order(parser, item);
    if (count && take_keyword(parser, "by")) {
        parser->open->separator = copy_word(parser, take_quoted(parser));
        parse_order(parser, item);
    }
    if (count) {
        close_part(parser);
    }
}

void parse_items(struct parser *parser) {
    struct part *line = parser->open;
    while (!is_line_over(parser)) {
        const bool is_joined = line->first && take(parser, "&");
        if (is_line_over(parser)) {
            parse_error_expecting(parser, N_("an item after `&`"));
        }
        parse_item(parser, is_joined);
        line->has_separators |= parser->last_child->separator || is_joined;
    }
    for (struct part *part = line->first; part && line->has_separators; part = part->next) {
        (part->is_array ? part->first : part)->has_separators = true;
    }
}
