/* What the pieces of the parser share. It reads one line at a time. The first failure sticks: after
 * it the line seems empty and every call returns something harmless, so only loops need check. */
#ifndef PURI_PARSER_H
#define PURI_PARSER_H

#include "base/failure.h"
#include "format/parse/description.h"

enum { MOST_NODES = 200 }; /* of an expression */

struct parser {
    struct description *description;
    struct arena *arena;
    const char *line_start; /* a NUL ends the line */
    const char *at;
    size_t line;
    struct part *open;       /* where new parts go */
    struct part *last_child; /* of `open` */
    struct part *last_named;
    struct part *last_graph;
    struct part *scope; /* of new aggregates */
    unsigned blocks;    /* that are open */
    unsigned depth;     /* of the expression */
    bool allows_spaces;
    bool is_in_require;
    bool is_in_let;
    bool is_in_list;   /* a comma may part two expressions */
    bool takes_arrays; /* within sum() and the like, where an array stands for each of its values */
    puri_error error;
};

static inline bool parser_ok(const struct parser *parser) {
    return parser->error.status == PURI_OK;
}

/* parser.c */

/* A copy with plain ASCII for the signs that statements and word processors use, and \n for any
 * line end. It ends with a NUL. */
char *plain_source(struct text source, struct arena *arena);
PRINTF_LIKE(3) void parse_error(struct parser *parser, const char *where, const char *format, ...);
/* `what` is N_, and completes "expected ...". */
void parse_error_expecting(struct parser *parser, const char *what);
void skip_spaces(struct parser *parser);
/* Skips spaces, and says whether at most a comment is left. */
bool is_line_over(struct parser *parser);
bool take(struct parser *parser, const char *sign);
/* Skips spaces. A keyword that opens an item, as in `end:1..9` or `let|go`, is a name and is not
 * taken. */
bool take_keyword(struct parser *parser, const char *keyword);
/* The name that starts here, which is empty if none does. It is not taken. */
struct text name_ahead(const struct parser *parser);
struct text take_quoted(struct parser *parser);
/* A copy of a word that inputs will hold, which programs must be able to read. */
char *copy_word(struct parser *parser, struct text word);
/* Adds a part to the open one. The second also opens it. */
struct part *add_part(struct parser *parser, enum part_kind kind);
struct part *open_part(struct parser *parser, enum part_kind kind);
void close_part(struct parser *parser);
struct aggregate *add_aggregate(struct parser *parser, enum aggregate_kind kind, struct part *item,
                                struct part *scope);

/* parse_names.c */
void declare(struct parser *parser, struct part *item, struct text name);
struct part *find_name(const struct parser *parser, struct text name);
void report_unknown_name(struct parser *parser, struct text name);
/* The one of `words`, which end with NULL, that this may be a slip for; or NULL. */
const char *nearest_word(struct parser *parser, struct text typed, const char *const *words);

/* expression.c */
const struct expression *leaf(struct parser *parser, struct expression made);
const struct expression *constant(struct parser *parser, long long value);
const struct expression *position_in(struct parser *parser, struct part *loop);
const struct expression *operate(struct parser *parser, enum operation operation,
                                 const struct expression *left, const struct expression *right);
const struct expression *with_decimals(struct parser *parser, const struct expression *expression,
                                       unsigned decimals);
/* The one constant past 64 bits that may be written, on its way to being negated or lessened. */
const struct expression *two_to_63(struct parser *parser);

/* functions.c */
enum function {
    MIN,
    MAX,
    SUM,
    COUNT,
    DIFFERENT,
    LEN,
    ABS,
    PRIME,
    CELL,
    REACHES,
    DISTINCT,
    DISJOINT
};
const struct expression *value_of(struct parser *parser, struct part *item);
/* The item that comes last among those that an expression names. */
struct part *last_item(const struct expression *expression);
/* NULL if the arguments do not suit the function. */
const struct expression *apply_function(struct parser *parser, enum function function,
                                        const struct expression **arguments, size_t count);

/* parse_numeral.c */
void report_overflow(struct parser *parser);
/* NULL if no number starts here. */
const struct expression *parse_numeral(struct parser *parser);

/* parse_expression.c */
const struct expression *parse_amount(struct parser *parser);
/* An amount that must be whole. */
const struct expression *parse_count(struct parser *parser);
const struct expression *parse_test(struct parser *parser);

/* parse_items.c */
void parse_items(struct parser *parser);
/* A set in square brackets or in quotes. */
const struct letters *parse_letters(struct parser *parser);
struct part *parse_value(struct parser *parser);

/* parse_structures.c: each after its keyword. */
void parse_grid(struct parser *parser);
void parse_tree(struct parser *parser);
void parse_graph(struct parser *parser);

/* parse_function.c */
void parse_function(struct parser *parser);
/* The name in `name =`, which may open a line of a function's description; or NULL. */
const char *take_label(struct parser *parser);
void finish_function(struct parser *parser);

/* conditions.c: for the finished tree. */
void derive_conditions(struct parser *parser);

#endif
