/* Grids, trees and graphs, with their options. */
#include "format/parse/numeral.h"
#include "format/parse/parser.h"
#include "memory/must.h"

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

/* One of a grid's letters or numbers, as a constant. */
static const struct expression *parse_cell(struct parser *parser, const struct part *cell) {
    if (cell->letters) {
        return constant(parser, *parse_marks(parser, cell, true));
    }
    skip_spaces(parser);
    const char *start = parser->at;
    const struct expression *value = with_decimals(parser, parse_amount(parser), cell->decimals);
    if (value->operation != CONSTANT || value->decimals != cell->decimals ||
        clamped(value->range.low, cell->range) != value->range.low) {
        parse_error(parser, start, N_("expected one of the grid's numbers, from %s to %s"),
                    numeral(cell->range.low, cell->decimals).text,
                    numeral(cell->range.high, cell->decimals).text);
    }
    return parser_ok(parser) ? value : constant(parser, 1);
}

/* `once 9` is `require each count(grid, 9) == 1`, and tells the generator to place one. */
static void parse_number_mark(struct parser *parser, struct part *cell, struct mark mark) {
    const struct expression *arguments[] = {value_of(parser, cell), parse_cell(parser, cell)};
    parser->scope = parser->open;
    const struct expression *count = apply_function(parser, COUNT, arguments, 2);
    parser->scope = NULL;
    struct part *require = add_part(parser, PART_REQUIRE);
    require->count =
        operate(parser, mark.is_exact ? IS_EQUAL : IS_AT_MOST, constant(parser, mark.least), count);
    require->name = must_format(parser->arena, "count(grid, %s) %s %lld",
                                numeral(arguments[1]->range.low, cell->decimals).text,
                                mark.is_exact ? "==" : ">=", mark.least);
    mark.count = count->aggregate;
    mark.next = cell->table->marks;
    cell->table->marks = must_copy(parser->arena, &mark, 1, sizeof mark);
}

static bool parse_grid_option(struct parser *parser, struct part *cell, struct grid_rules *rules) {
    static const char *const AMOUNTS[] = {"some", "once", "twice"};
    for (size_t i = 0; i < COUNT_OF(AMOUNTS); i++) {
        const struct mark mark = {.least = i == 2 ? 2 : 1, .is_exact = i != 0};
        if (!take_keyword(parser, AMOUNTS[i])) {
            continue;
        }
        if (cell->table) {
            parse_number_mark(parser, cell, mark);
        }
        for (const char *letter = cell->table ? "" : parse_marks(parser, cell, false); *letter;
             letter++) {
            rules->least[(size_t)*letter] = (unsigned char)mark.least;
            rules->is_exact[(size_t)*letter] = mark.is_exact;
        }
        return true;
    }
    if (take_keyword(parser, "corners")) {
        rules->corners = parse_cell(parser, cell);
    } else if (take_keyword(parser, "border")) {
        rules->border = parse_cell(parser, cell);
    } else if (take_keyword(parser, "diagonal")) {
        rules->diagonal = parse_cell(parser, cell);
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

static struct part *parse_letter_grid(struct parser *parser, struct grid_rules *rules) {
    struct part *grid = add_part(parser, PART_GRID);
    grid->grid = rules;
    grid->letters = parse_letters(parser);
    if (grid->letters->has[' ']) {
        parse_error(parser, parser->at,
                    N_("a space is no cell; for spaces between cells add `spaced`"));
    }
    return grid;
}

/* It is held as `repeat ROWS`, `grid[COLUMNS]:...`, `end`, and so has all that lists have. */
static struct part *parse_number_grid(struct parser *parser, struct grid_rules *rules) {
    const char *start = parser->at;
    open_part(parser, PART_REPEAT)->count = rules->rows;
    open_part(parser, PART_BLOCK);
    open_part(parser, PART_LINE);
    open_part(parser, PART_REPEAT)->count = rules->columns;
    parser->open->is_array = true;
    struct part *cell = parse_value(parser);
    cell->table = rules;
    if (cell->kind != PART_NUMBER) {
        parse_error(
            parser, start,
            N_("a grid holds characters or numbers, as in grid N M \".#\" or grid N M 0..9"));
    }
    for (int open = 4; open != 0; open--) {
        close_part(parser);
    }
    return cell;
}

void parse_grid(struct parser *parser) {
    struct grid_rules *rules = must_take(parser->arena, 1, sizeof *rules);
    rules->rows = parse_count(parser);
    rules->columns = parse_count(parser);
    skip_spaces(parser);
    struct part *cell = strchr("[\"'", *parser->at) ? parse_letter_grid(parser, rules)
                                                    : parse_number_grid(parser, rules);
    declare(parser, cell, text_of("grid"));
    while (!is_line_over(parser)) {
        if (!parse_grid_option(parser, cell, rules)) {
            parse_error_expecting(
                parser, N_("once, twice, some, corners, border, diagonal, symmetric or spaced"));
        }
    }
    if (cell->table && rules->is_symmetric) {
        rules->cells = add_aggregate(parser, AGGREGATE_CELLS, cell, cell->loop->loop);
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
                   {"ordered", &rules->is_ordered},   {"rooted", &rules->is_rooted},
                   {"letters", &rules->has_letters}};
    /* The last is for binary trees, and the one before it for any tree. */
    for (size_t i = 0; i < COUNT_OF(options) - !rules->is_tree - !rules->no_child;) {
        bool is_taken = take_keyword(parser, options[i].keyword);
        *options[i].is_set |= is_taken;
        i = is_taken ? 0 : i + 1;
    }
    rules->is_connected |= rules->is_tree;
    rules->is_loopless |= rules->is_simple || rules->is_acyclic || rules->is_tree;
    rules->is_in_order = rules->is_ordered && rules->no_child;
    rules->is_ordered &= !rules->no_child;
    rules->is_one_way = rules->is_directed || rules->is_acyclic || rules->is_rooted;
    rules->is_directed &= !rules->is_acyclic && !rules->is_ordered;
}

static const char *parse_no_child(struct parser *parser) {
    enum { LONGEST = 16 };
    skip_spaces(parser);
    const char *start = parser->at;
    const struct text word = take_quoted(parser);
    if (word.length > LONGEST || memchr(word.bytes, ' ', word.length)) {
        parse_error(parser, start,
                    N_("a missing child is one short word, as in tree N binary \"-1\""));
    }
    return copy_word(parser, word);
}

/* A missing child is held as the number below the first vertex. */
static void add_vertices(struct parser *parser, struct part *loop) {
    const struct graph_rules *rules = loop->graph;
    const struct expression *shift = constant(parser, rules->is_from_zero);
    for (int end = 0; end < (rules->no_child ? 3 : 2); end++) {
        struct part *vertex = add_part(parser, PART_NUMBER);
        vertex->low = constant(parser, !rules->is_from_zero - (rules->no_child && end != 0));
        vertex->high = rules->is_from_zero ? operate(parser, SUBTRACT, rules->vertices, shift)
                                           : rules->vertices;
        vertex->range = (struct range){vertex->low->range.low,
                                       greater(vertex->high->range.high, vertex->low->range.low)};
        if (rules->is_in_order && end == 0) {
            vertex->low = operate(parser, SUBTRACT, position_in(parser, loop), shift);
            vertex->high = vertex->low;
        } else if (rules->no_child && end == 0) {
            vertex->distinct = add_aggregate(parser, AGGREGATE_REPEATS, vertex, loop);
        }
    }
}

static void parse_edges(struct parser *parser, bool is_tree) {
    struct graph_rules *rules = must_take(parser->arena, 1, sizeof *rules);
    rules->is_tree = is_tree;
    rules->vertices = parse_count(parser);
    if (rules->vertices->range.high > MOST_VERTICES) {
        parse_error(parser, parser->at, N_("a graph may have %d vertices; lower the bound"),
                    MOST_VERTICES);
    }
    rules->no_child = is_tree && take_keyword(parser, "binary") ? parse_no_child(parser) : NULL;
    const struct expression *count =
        rules->no_child ? rules->vertices
        : is_tree       ? operate(parser, SUBTRACT, rules->vertices, constant(parser, 1))
                        : parse_count(parser);
    struct part *loop = open_part(parser, PART_REPEAT);
    loop->count = count;
    loop->graph = rules;
    parse_graph_options(parser, rules);
    if (rules->has_letters && (rules->vertices->range.high > 26 || rules->is_from_zero)) {
        parse_error(parser, parser->line_start,
                    N_("`letters` names up to 26 vertices, from A to Z"));
    }
    open_part(parser, PART_LINE);
    add_vertices(parser, loop);
    parse_items(parser);
    close_part(parser);
    close_part(parser);
    parser->last_graph = rules->no_child ? NULL : loop;
}

void parse_tree(struct parser *parser) {
    parse_edges(parser, true);
}

void parse_graph(struct parser *parser) {
    parse_edges(parser, false);
}
