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

/* The letters that follow an option of a grid. */
static const char *parse_marks(struct parser *parser, const struct part *grid, bool is_one) {
    const char *start = parser->at + 1;
    const char *marks = parse_letters(parser)->list;
    if (marks[strspn(marks, grid->letters->list)] != '\0' || (is_one && marks[1] != '\0')) {
        parse_error(parser, start, N_("expected one of the grid's characters, %s, found %s"),
                    quote_string(grid->letters->list).text, quote_string(marks).text);
    }
    return marks;
}

static bool parse_grid_option(struct parser *parser, const struct part *grid) {
    static const char *const AMOUNTS[] = {"some", "once", "twice"};
    struct grid_rules *rules = grid->grid;
    for (size_t i = 0; i < COUNT_OF(AMOUNTS); i++) {
        if (take_keyword(parser, AMOUNTS[i])) {
            for (const char *mark = parse_marks(parser, grid, false); *mark; mark++) {
                rules->least[(size_t)*mark] = i == 2 ? 2 : 1;
                rules->is_exact[(size_t)*mark] = i != 0;
            }
            return true;
        }
    }
    if (take_keyword(parser, "corners")) {
        rules->corners = *parse_marks(parser, grid, true);
    } else if (take_keyword(parser, "border")) {
        rules->border = *parse_marks(parser, grid, true);
    } else if (take_keyword(parser, "diagonal")) {
        rules->diagonal = *parse_marks(parser, grid, true);
    } else if (take_keyword(parser, "symmetric")) {
        rules->is_symmetric = true;
    } else if (take_keyword(parser, "spaced")) {
        rules->is_spaced = true;
    } else {
        return false;
    }
    return true;
}

static bool are_same(const struct expression *one, const struct expression *other) {
    if (one->operation != other->operation || one->operation <= AGGREGATE) {
        return one->operation == other->operation && one->part == other->part &&
               one->aggregate == other->aggregate && one->range.low == other->range.low;
    }
    return are_same(one->left, other->left) && are_same(one->right, other->right);
}

static void parse_grid(struct parser *parser) {
    struct grid_rules *rules = must_take(parser->arena, 1, sizeof *rules);
    rules->rows = parse_count(parser);
    rules->columns = parse_count(parser);
    struct part *grid = add_part(parser, PART_GRID);
    grid->grid = rules;
    grid->letters = parse_letters(parser);
    if (grid->letters->has[' ']) {
        parse_error(parser, parser->at,
                    N_("a space is no cell; for spaces between cells add `spaced`"));
    }
    declare(parser, grid, text_of("grid"));
    while (!is_line_over(parser)) {
        if (!parse_grid_option(parser, grid)) {
            parse_error_expecting(
                parser, N_("once, twice, some, corners, border, diagonal, symmetric or spaced"));
        }
    }
    if ((rules->diagonal || rules->is_symmetric) && !are_same(rules->rows, rules->columns)) {
        parse_error(parser, parser->line_start,
                    N_("only a square grid, as in grid N N, has a diagonal or is symmetric"));
    }
}

static void parse_graph_options(struct parser *parser, struct graph_rules *rules) {
    const struct {
        const char *keyword;
        bool *is_set;
    } options[] = {{"simple", &rules->is_simple},     {"connected", &rules->is_connected},
                   {"acyclic", &rules->is_acyclic},   {"zero", &rules->is_from_zero},
                   {"directed", &rules->is_directed}, {"loopless", &rules->is_loopless},
                   {"ordered", &rules->is_ordered},   {"rooted", &rules->is_rooted}};
    for (size_t i = 0; i < COUNT_OF(options) - !rules->is_tree;) {
        bool is_taken = take_keyword(parser, options[i].keyword);
        *options[i].is_set |= is_taken;
        i = is_taken ? 0 : i + 1;
    }
    rules->is_connected |= rules->is_tree;
    rules->is_loopless |= rules->is_simple || rules->is_acyclic || rules->is_tree;
    rules->is_directed &= !rules->is_acyclic && !rules->is_ordered;
}

static void parse_edges(struct parser *parser, bool is_tree) {
    struct graph_rules *rules = must_take(parser->arena, 1, sizeof *rules);
    const struct expression *one = constant(parser, 1);
    rules->is_tree = is_tree;
    rules->vertices = parse_count(parser);
    if (rules->vertices->range.high > MOST_VERTICES) {
        parse_error(parser, parser->at, N_("a graph may have %d vertices; lower the bound"),
                    MOST_VERTICES);
    }
    const struct expression *last = operate(parser, SUBTRACT, rules->vertices, one);
    const struct expression *count = is_tree ? last : parse_count(parser);
    struct part *loop = open_part(parser, PART_REPEAT);
    loop->count = count;
    loop->graph = rules;
    parse_graph_options(parser, rules);
    open_part(parser, PART_LINE);
    for (int end = 0; end < 2; end++) {
        struct part *vertex = add_part(parser, PART_NUMBER);
        vertex->low = constant(parser, !rules->is_from_zero);
        vertex->high = rules->is_from_zero ? last : rules->vertices;
        vertex->range = (struct range){vertex->low->range.low,
                                       greater(vertex->high->range.high, vertex->low->range.low)};
    }
    parse_items(parser);
    close_part(parser);
    close_part(parser);
}

static void parse_tree(struct parser *parser) {
    parse_edges(parser, true);
}

static void parse_graph(struct parser *parser) {
    parse_edges(parser, false);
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
    parser->allows_spaces = true;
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
    } LINES[] = {{"repeat", parse_repeat}, {"until", parse_until}, {"either", parse_either},
                 {"or", parse_or},         {"end", parse_end},     {"grid", parse_grid},
                 {"tree", parse_tree},     {"graph", parse_graph}, {"require", parse_require},
                 {"format", parse_version}};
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
    open_part(parser, PART_LINE);
    parse_items(parser);
    close_part(parser);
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
            parse_line(&parser);
        }
        string_list_add(&description->guesses, is_empty ? NULL : guess_on_line(&parser));
    }
    parser.line = parser.blocks != 0 ? parser.open->parent->line : 1;
    if (parser.blocks != 0) {
        parse_error(&parser, parser.line_start,
                    N_("this block is never closed; add `end` after it"));
    } else if (!description->root->first) {
        parse_error(&parser, parser.line_start,
                    N_("the description is empty; start with a line such as N:1..100"));
    }
    if (parser_ok(&parser)) {
        derive_conditions(&parser);
    }
    if (!parser_ok(&parser) && error) {
        *error = parser.error;
    }
    return parser_ok(&parser);
}
