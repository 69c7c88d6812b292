/* The lines of a description, and the blocks that they open and close. */
#include "format/parse/parser.h"
#include "memory/must.h"

static void open_block(struct parser *parser) {
    if (++parser->blocks > DEEPEST_NESTING) {
        parse_error(parser, parser->line_start, N_("blocks may nest %d deep at most"),
                    DEEPEST_NESTING);
    }
    open_part(parser, PART_BLOCK);
}

static void close_block(struct parser *parser) {
    if (!parser->open->first) {
        parse_error(parser, parser->line_start,
                    N_("this block is empty; describe its lines first"));
    }
    parser->blocks--;
    close_part(parser);
}

static void parse_repeat(struct parser *parser) {
    parser->allows_spaces = true;
    const struct expression *count = parse_count(parser);
    struct part *loop = open_part(parser, PART_REPEAT);
    loop->count = count;
    if (take_keyword(parser, "distinct")) {
        loop->distinct = add_aggregate(parser, AGGREGATE_REPEATS, loop, loop);
    }
    open_block(parser);
}

static void parse_until(struct parser *parser) {
    struct part *loop = open_part(parser, PART_UNTIL);
    loop->is_size = true;
    if (!take_keyword(parser, "eof") && !take_keyword(parser, "EOF")) {
        if (*parser->at != '"' && *parser->at != '\'') {
            parse_error_expecting(parser,
                                  N_("eof, or the closing line in quotes, such as \"0 0\""));
        }
        loop->name = copy_word(parser, take_quoted(parser));
    }
    open_block(parser);
}

static void parse_either(struct parser *parser) {
    open_part(parser, PART_EITHER);
    open_block(parser);
}

static void parse_or(struct parser *parser) {
    if (parser->blocks == 0 || parser->open->parent->kind != PART_EITHER) {
        parse_error(parser, parser->line_start,
                    N_("`or` belongs between `either` and its `end`; is an `end` missing above?"));
        return;
    }
    close_block(parser);
    open_block(parser);
}

static void parse_end(struct parser *parser) {
    if (parser->blocks == 0) {
        parse_error(parser, parser->line_start,
                    N_("this `end` closes nothing; only repeat, until and either take one"));
        return;
    }
    close_block(parser);
    close_part(parser);
}

static const char *copy_trimmed(struct parser *parser, const char *start, const char *end) {
    start += strspn(start, " ");
    while (end > start && end[-1] == ' ') {
        end--;
    }
    return must_string(parser->arena, (struct text){start, (size_t)(end - start)});
}

static void parse_require(struct parser *parser) {
    parser->scope = take_keyword(parser, "each") ? parser->open : NULL;
    parser->allows_spaces = parser->is_in_require = true;
    skip_spaces(parser);
    const char *start = parser->at;
    const struct expression *test = parse_test(parser);
    while (take(parser, ",") && test->nodes < MOST_NODES && is_test(test)) {
        const struct expression *next = parse_test(parser);
        test = is_test(next) ? operate(parser, ARE_BOTH, test, next) : next;
    }
    if (!is_test(test)) {
        parse_error_expecting(parser, N_("a comparison, such as N <= M or S != T"));
    } else if (test->range.high == 0) {
        parse_error(parser, start, N_("this can never hold within the bounds above; check both"));
    }
    struct part *part = add_part(parser, PART_REQUIRE);
    part->count = test;
    part->name = parser_ok(parser) ? copy_trimmed(parser, start, parser->at) : "";
    parser->scope = NULL;
    parser->is_in_require = false;
}

static void parse_let(struct parser *parser) {
    parser->is_in_let = true;
    parse_items(parser);
    parser->is_in_let = false;
}

static void parse_many_answers(struct parser *parser) {
    parser->description->has_many_answers = true;
    if (!take_keyword(parser, "answers")) {
        parse_error_expecting(parser, "`many answers`");
    } else if (take_keyword(parser, "after")) {
        parser->description->fixes_first_word = true;
        if (!take_keyword(parser, "first") || !take_keyword(parser, "word")) {
            parse_error_expecting(parser, "`after first word`");
        }
    }
}

static void parse_any_case(struct parser *parser) {
    parser->description->ignores_case = true;
    if (!take_keyword(parser, "case")) {
        parse_error_expecting(parser, "`any case`");
    }
}

static void parse_version(struct parser *parser) {
    const char *start = parser->at + 1;
    long long version = parse_count(parser)->range.low;
    if (parser->description->part_count != 1 || version < 1) {
        parse_error(parser, parser->line_start,
                    N_("the version comes first, and is written `format 1`"));
    } else if (version > FORMAT_VERSION) {
        parse_error(parser, start,
                    N_("this description is in format %lld, and this puri reads up to format %d; "
                       "update puri"),
                    version, FORMAT_VERSION);
    }
}

/* After `blank`: the line comes in each repetition of the loop but the first. */
static void parse_between(struct parser *parser) {
    struct part *loop = parser->open->loop;
    if (!loop) {
        parse_error(parser, parser->line_start,
                    N_("`blank between` opens the block of a repeat or until"));
        return;
    }
    const struct expression *one = constant(parser, 1);
    const struct expression *count = operate(parser, IS_LESS, one, position_in(parser, loop));
    open_part(parser, PART_REPEAT)->count = count;
    add_part(parser, PART_LINE);
    close_part(parser);
}

static void parse_line(struct parser *parser) {
    static const struct {
        const char *keyword;
        void (*parse)(struct parser *);
    } LINES[] = {{"repeat", parse_repeat},     {"until", parse_until},
                 {"either", parse_either},     {"or", parse_or},
                 {"end", parse_end},           {"grid", parse_grid},
                 {"tree", parse_tree},         {"graph", parse_graph},
                 {"require", parse_require},   {"let", parse_let},
                 {"format", parse_version},    {"function", parse_function},
                 {"many", parse_many_answers}, {"any", parse_any_case}};
    parser->allows_spaces = false;
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        if (take_keyword(parser, LINES[i].keyword)) {
            LINES[i].parse(parser);
            if (!is_line_over(parser)) {
                parse_error_expecting(parser, N_("the end of the line"));
            }
            return;
        }
    }
    if (take_keyword(parser, "blank") && take_keyword(parser, "between") && is_line_over(parser)) {
        parse_between(parser);
        return;
    }
    const bool is_string = parser->description->is_function && take_keyword(parser, "string");
    open_part(parser, PART_LINE)->has_separators = is_string;
    parse_items(parser);
    close_part(parser);
}

static void parse_labelled_line(struct parser *parser) {
    struct part **first_added =
        parser->last_child ? &parser->last_child->next : &parser->open->first;
    const char *label = take_label(parser);
    parse_line(parser);
    if (label && *first_added) {
        (*first_added)->label = label;
    }
}

/* A sentence that a draft lists as not understood, with its mark; else NULL. */
static const char *unread_on_line(struct parser *parser) {
    const char *start = parser->at + strspn(parser->at, "# ");
    const bool is_marked = text_opens_with(text_of(start), "not understood:") ||
                           text_opens_with(text_of(start), "이해하지 못함:");
    parser->description->has_unread |= is_marked;
    return is_marked ? copy_trimmed(parser, start, start + strlen(start)) : NULL;
}

/* The line without its comment, if that is a draft's mark, alone or before a colon; else NULL. */
static const char *guess_on_line(struct parser *parser) {
    /* A file may have been drafted in either language, and its Korean saved as CP949. */
    static const char *const MARKS[] = {"guess", "추측", "\xC3\xDF\xC3\xF8"};
    const char *end = parser->at;
    parser->allows_spaces = true;
    const bool has_comment = take(parser, "#");
    for (size_t i = 0; has_comment && i < COUNT_OF(MARKS); i++) {
        if (take(parser, MARKS[i]) && (take(parser, ":") || is_line_over(parser))) {
            return copy_trimmed(parser, parser->line_start, end);
        }
    }
    return NULL;
}

bool parse_description(struct text source, struct arena *arena, struct description *description,
                       puri_error *error) {
    *description = (struct description){.guesses = string_list_new(arena)};
    struct parser parser = {description, arena, "", "", .line = 1};
    description->root = open_part(&parser, PART_BLOCK);
    if (source.length > LONGEST_DESCRIPTION) {
        parse_error(&parser, parser.at,
                    N_("a description may be 64 KB long; is this file an input?"));
    }
    char *line = parser_ok(&parser) ? plain_source(source, arena) : NULL;
    for (char *end = NULL; line && parser_ok(&parser); line = end, parser.line++) {
        end = strchr(line, '\n');
        if (end) {
            *end++ = '\0';
        }
        parser.line_start = parser.at = line;
        const bool is_empty = is_line_over(&parser);
        if (!is_empty) {
            parse_labelled_line(&parser);
        }
        string_list_add(&description->guesses,
                        is_empty ? unread_on_line(&parser) : guess_on_line(&parser));
    }
    parser.line = parser.blocks != 0 ? parser.open->parent->line : 1;
    if (parser.blocks != 0) {
        parse_error(&parser, parser.line_start,
                    N_("this block is never closed; add `end` after it"));
    } else if (!description->root->first) {
        parse_error(&parser, parser.line_start,
                    N_("the description is empty; start with a line such as N:1..100"));
    }
    if (parser_ok(&parser) && description->is_function) {
        finish_function(&parser);
    }
    if (parser_ok(&parser)) {
        derive_conditions(&parser);
    }
    if (!parser_ok(&parser) && error) {
        *error = parser.error;
    }
    return parser_ok(&parser);
}
