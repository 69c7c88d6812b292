#include "language/edits/outline_reader.h"

#include "base/sizes.h"
#include "language/edits/variables.h"
#include "memory/must.h"

enum { MOST_TOKENS = 6000, SPARE_TOKENS = 8, DEEPEST_BLOCK = 64 };

/* What holds for the statements of one block. */
struct context {
    size_t end;
    size_t depth;
    bool is_code; /* and not the members of a class or a file */
    bool is_in_loop;
};

static void add_slot(struct outline *outline, enum slot_kind kind, size_t first, size_t end) {
    if (first < end || kind == SLOT_GAP) {
        outline->slots[outline->slot_count++] = (struct slot){kind, first, end};
    }
}

/* Nothing is added where it could not be reached, or would part an if from its else. */
static void add_gap(struct outline *outline, struct gap gap, struct context context) {
    const struct statement *last =
        outline->statement_count != 0 ? &outline->statements[outline->statement_count - 1] : NULL;
    const bool follows_jump = last && last->end == gap.before && last->is_in_block &&
                              (outline->dialect & BRACED || last->first == gap.sibling) &&
                              is_at(outline, last->first, "break continue return throw");
    if (context.is_code && !follows_jump &&
        (gap.closes_block ||
         !is_at(outline, gap.before, "else elif catch except finally case default"))) {
        gap.is_in_loop = context.is_in_loop;
        outline->gaps[outline->gap_count++] = gap;
        add_slot(outline, SLOT_GAP, gap.before, gap.before);
    }
}

static void add_statement(struct outline *outline, struct statement statement) {
    if (is_at(outline, statement.first,
              outline->dialect == DIALECT_PYTHON ? "import from global nonlocal"
                                                 : "import using typedef package")) {
        memset(outline->is_fixed + statement.first, true, statement.end - statement.first);
    } else if (statement.first < statement.end && !is_at(outline, statement.first, ";")) {
        outline->statements[outline->statement_count++] = statement;
        /* What only makes the streams quicker may go, but there is nothing in it to change. */
        if (is_at(outline, statement.first, "std ios ios_base cin cout") &&
            has_among(outline, statement.first, statement.end, "tie sync_with_stdio")) {
            memset(outline->is_fixed + statement.first, true, statement.end - statement.first);
        }
    }
}

/* Its ends are the caller's to set. Anything but a loop gets the spare one that ends the list. */
static struct loop *add_loop(struct outline *outline, size_t keyword, size_t body) {
    if (!is_at(outline, keyword, "for while do")) {
        return &outline->loops[outline->count];
    }
    const struct token *token = &outline->tokens[keyword];
    const bool has_label =
        outline->dialect & BRACED && is_token(token - 1, ":") && !is_token(token - 2, "default") &&
        (is_token_among(token - 3, "; { }") || begins_line(outline, keyword - 2));
    outline->loops[outline->loop_count] =
        (struct loop){keyword - (has_label ? 2 : 0), keyword, .body = body};
    return &outline->loops[outline->loop_count++];
}

/* NOLINTBEGIN(misc-no-recursion): blocks nest, and the tokens are few */

/* Each item of a list is a value, and so is each of a list within it. */
static void add_values(struct outline *outline, size_t at, size_t end) {
    for (size_t next; at < end; at = next + 1) {
        next = smaller(next_among(outline, at, ","), end);
        if (is_at(outline, at, "{")) {
            add_values(outline, at + 1, outline->partners[at]);
        } else {
            add_slot(outline, SLOT_VALUE, at, next);
        }
    }
}

/* auto [row, column], which are taken for numbers. */
static bool read_bindings(struct outline *outline, size_t first, struct context context) {
    size_t at = first;
    while (is_at(outline, at, "const auto & &&")) {
        at++;
    }
    if (outline->dialect != DIALECT_CXX || at == first || !is_at(outline, at, "[")) {
        return false;
    }
    for (size_t name = at + 1; name < outline->partners[at]; name += 2) {
        add_variable(outline, at, name, context.end)->is_constant = is_at(outline, first, "const");
    }
    return true;
}

/* False if it is none. A constant's value, or in C a global's, is settled by the compiler. */
static bool read_declaration(struct outline *outline, size_t first, size_t end,
                             struct context context, bool has_slots) {
    const size_t first_name = declared_name(outline, first);
    if (read_bindings(outline, first, context)) {
        return true;
    }
    has_slots &=
        next_among(outline, first, "const constexpr") >= end &&
        (outline->dialect != DIALECT_C || (context.is_code && !is_at(outline, first, "static")));
    for (size_t name = first_name, next; name != 0 && name < end; name = next + 1) {
        name += is_at(outline, name, "* &");
        const size_t value = smaller(next_among(outline, name, "= ( { : , ;"), end);
        next = value;
        do {
            next = smaller(next_among(outline, next + is_at(outline, next, ","), ", ;"), end);
        } while (is_at(outline, value, "=") && next < end && is_at(outline, next, ",") &&
                 !is_at(outline, next + 2, "= , ; [ (") && !is_at(outline, next + 1, "*"));
        next = is_at(outline, value, ",") ? value : next;
        add_variable(outline, first, name, context.end)->is_unset =
            context.is_code && is_at(outline, value, ", ;");
        /* A string fills an array of char only as it stands. */
        const bool is_text =
            is_at(outline, value - 1, "]") && has_among(outline, first, name, "char") &&
            outline->tokens[value + 1 + is_at(outline, value + 1, "{")].kind == TOKEN_STRING;
        if (has_slots && is_at(outline, value, "=") && !is_text && !is_at(outline, name - 1, "&")) {
            is_at(outline, value + 1, "{") ? add_values(outline, value + 1, next)
                                           : add_slot(outline, SLOT_VALUE, value + 1, next);
        } else if (has_slots && context.is_code && is_at(outline, value, "(")) {
            add_values(outline, value + 1, outline->partners[value]);
        }
    }
    return first_name != 0;
}

static void read_block(struct outline *outline, size_t first, struct context context);

static void read_parameters(struct outline *outline, size_t opening, size_t scope_end) {
    for (size_t at = opening + 1; at < outline->partners[opening];) {
        const size_t name = declared_name(outline, at);
        if (name != 0) {
            add_variable(outline, at, name, scope_end);
        }
        at = next_among(outline, larger(name, at), ",") + 1;
    }
}

/* Of a function or a class, and not the braces of a value. */
static bool opens_body(const struct outline *outline, size_t first, size_t at) {
    const size_t end = outline->partners[at];
    return is_at(outline, at, "{") &&
           (is_token_among(outline->tokens + at - 1, ") => ->") ||
            next_among(outline, at + 1, ";") != end ||
            next_among(outline, first, "class struct interface enum namespace throws") < at);
}

/* Java must see that such a variable is given its value. */
static bool sets_unset(const struct outline *outline, size_t first) {
    const struct variable *variable = variable_at(outline, first);
    return outline->dialect == DIALECT_JAVA && variable && variable->is_unset &&
           is_at(outline, first + 1, "=");
}

static bool is_semicolon_implied(const struct outline *outline, size_t at) {
    const struct token *token = &outline->tokens[at];
    return outline->dialect == DIALECT_JAVASCRIPT && begins_line(outline, at) &&
           token->kind == TOKEN_WORD &&
           (token[-1].kind != TOKEN_OPERATOR || is_token_among(token - 1, ") ] } ++ --"));
}

static void add_simple(struct outline *outline, size_t first, size_t end, struct context context,
                       bool is_in_block) {
    const bool is_declaration =
        is_at(outline, first, "let const var") && outline->dialect & UNTYPED;
    if (read_declaration(outline, first, end - 1, context, true) || is_declaration) {
        add_statement(outline, (struct statement){first, end, is_in_block, true});
    } else if (context.is_code || is_at(outline, first, "import using package")) {
        add_statement(outline, (struct statement){first, end, .is_in_block = is_in_block});
        sets_unset(outline, first) ? add_slot(outline, SLOT_VALUE, first + 2, end - 1)
                                   : add_slot(outline, SLOT_STATEMENT, first, end);
    }
}

/* One that no keyword opens. It may define a function or a class, or hold a lambda. */
static size_t read_plain(struct outline *outline, size_t first, struct context context,
                         bool is_in_block) {
    const size_t name = declared_name(outline, first);
    size_t parameters = 0;
    size_t depth = 0;
    bool has_body = false;
    size_t at = first;
    for (bool has_ended = false; !has_ended && at < context.end; at++) {
        if (opens_body(outline, first, at)) {
            const size_t end = outline->partners[at];
            if (name != 0 && !has_body) {
                add_variable(outline, first, name, context.end)->is_function = true;
            }
            if (parameters != 0) {
                read_parameters(outline, parameters, end);
            }
            read_block(outline, at + 1,
                       (struct context){end, context.depth + 1,
                                        .is_code = parameters != 0 || outline->dialect & UNTYPED});
            /* Variables may follow a type's body. */
            has_ended = depth == 0 && next_among(outline, first, "=") > at &&
                        !(outline->dialect & NATIVE && parameters == 0 &&
                          is_at(outline, first, "struct class union enum"));
            has_body = true;
            at = end;
        } else {
            parameters = is_at(outline, at, ")") ? outline->partners[at] : parameters;
            depth += (size_t)(outline->partners[at] > at) - (outline->partners[at] < at);
        }
        has_ended |=
            depth == 0 && (is_at(outline, at, ";") || is_semicolon_implied(outline, at + 1));
    }
    if (!has_body) {
        add_simple(outline, first, at, context, is_in_block);
    }
    return at;
}

/* Java knows that a loop on `true` does not end, which a choice would hide from it. */
static void add_condition(struct outline *outline, size_t first, size_t end) {
    if (!is_at(outline, first, "true") && declared_name(outline, first) == 0) {
        add_slot(outline, SLOT_CONDITION, first, end);
    }
}

static void read_header(struct outline *outline, size_t first, struct context context) {
    const size_t opening = first + 1;
    const size_t closing = outline->partners[opening];
    const size_t one = next_among(outline, opening + 1, ";");
    if (is_at(outline, first, "if while")) {
        add_condition(outline, opening + 1, closing);
    } else if (is_at(outline, first, "for")) {
        const bool declares = read_declaration(outline, opening + 1, one, context, one != closing);
        const size_t two = one != closing ? next_among(outline, one + 1, ";") : one;
        if (!declares && is_at(outline, opening + 2, "=")) {
            add_slot(outline, SLOT_VALUE, opening + 3, next_among(outline, opening + 3, ", ;"));
        }
        add_condition(outline, one + 1, two);
        if (outline->dialect & NATIVE) {
            add_slot(outline, SLOT_STEP, two + 1, closing);
        }
    } else if (!is_at(outline, first, "switch catch try synchronized")) {
        add_variable(outline, opening, opening + 1, context.end); /* a macro's counter */
        add_values(outline, next_among(outline, opening + 1, ",") + 1, closing);
    }
}

static bool has_header(const struct outline *outline, size_t first, struct context context) {
    const struct token *after = &outline->tokens[outline->partners[first + 1] + 1];
    return outline->tokens[first].kind == TOKEN_WORD && is_at(outline, first + 1, "(") &&
           (is_at(outline, first, "if while for switch catch try synchronized") ||
            (outline->dialect & NATIVE && context.is_code &&
             !is_at(outline, first, "return else") &&
             (after->kind == TOKEN_WORD || is_token(after, "{"))));
}

static size_t read_braced(struct outline *outline, size_t first, struct context context,
                          bool is_in_block) {
    if (first >= context.end || ++context.depth > DEEPEST_BLOCK) {
        return context.end;
    }
    if (is_at(outline, first, "{")) {
        context.end = larger(outline->partners[first], first + 1);
        read_block(outline, first + 1, context);
        return context.end + 1;
    }
    if (has_header(outline, first, context)) {
        const size_t known = outline->variable_count;
        read_header(outline, first, context);
        const size_t declared = outline->variable_count;
        struct context inner = context;
        inner.is_in_loop |= !is_at(outline, first, "if switch catch try synchronized");
        const size_t body = outline->partners[first + 1] + 1;
        struct loop *loop = add_loop(outline, first, body);
        const size_t end = loop->end = loop->body_end = read_braced(outline, body, inner, false);
        for (size_t i = known; i < declared; i++) {
            outline->variables[i].scope_end = end;
        }
        context.depth--;
        return is_at(outline, end, "else") ? read_braced(outline, end + 1, context, false) : end;
    }
    if (is_at(outline, first, "do try finally")) {
        context.is_in_loop |= is_at(outline, first, "do");
        struct loop *loop = add_loop(outline, first, first + 1);
        size_t end = loop->body_end = read_braced(outline, first + 1, context, false);
        if (is_at(outline, first, "do") && is_at(outline, end, "while")) {
            read_header(outline, end, context);
            end = outline->partners[end + 1] + 1;
            end += is_at(outline, end, ";");
        }
        return loop->end = end;
    }
    if (is_at(outline, first, "case") || is_at(outline, first + 1, ":")) {
        const size_t end = next_among(outline, first, ": ->");
        memset(outline->is_fixed + first, (outline->dialect & TYPED) != 0, end - first);
        return end + 1;
    }
    return read_plain(outline, first, context, is_in_block);
}

static size_t end_of_line(const struct outline *outline, size_t at) {
    do {
        at = outline->partners[at] > at ? outline->partners[at] + 1 : at + 1;
    } while (!begins_line(outline, at));
    return at;
}

static size_t read_indented(struct outline *outline, size_t first, struct context context) {
    size_t end = end_of_line(outline, first);
    if (!is_at(outline, first, "if elif else for while def class try except finally with")) {
        add_statement(outline, (struct statement){first, end, .is_in_block = true});
        return end;
    }
    const size_t body = smaller(next_among(outline, first, ":") + 1, end);
    const size_t block = end;
    while (end < context.end &&
           indentation_of(outline, end).length > indentation_of(outline, first).length) {
        end = end_of_line(outline, end);
    }
    add_statement(outline,
                  (struct statement){first, end, !is_at(outline, first, "def class"), false});
    add_statement(outline, (struct statement){body, .end = block});
    struct loop *loop = add_loop(outline, first, body);
    loop->end = loop->body_end = end;
    const bool is_in_loop =
        is_at(outline, first, "for while") || (context.is_in_loop && !is_at(outline, first, "def"));
    if (context.depth < DEEPEST_BLOCK) {
        read_block(outline, block, (struct context){end, context.depth + 1, true, is_in_loop});
    }
    return end;
}

static void read_block(struct outline *outline, size_t first, struct context context) {
    size_t sibling = SIZE_MAX;
    for (size_t at = first; at < context.end;) {
        if (outline->tokens[at].kind == TOKEN_DIRECTIVE) {
            do {
                outline->is_fixed[at] = true;
            } while (outline->tokens[at++].kind != TOKEN_DIRECTIVE_END && at < context.end);
            continue;
        }
        sibling = at;
        add_gap(outline, (struct gap){at, at, .opens_block = at == first}, context);
        at = outline->dialect & BRACED ? read_braced(outline, at, context, true)
                                       : read_indented(outline, at, context);
    }
    if (sibling != SIZE_MAX) {
        add_gap(outline, (struct gap){context.end, sibling, .closes_block = true}, context);
    }
}

/* NOLINTEND(misc-no-recursion) */

static void match_brackets(struct outline *outline, struct arena *arena) {
    size_t *open = must_take(arena, outline->count + 1, sizeof *open);
    size_t depth = 0;
    for (size_t at = 0; at < outline->count + SPARE_TOKENS; at++) {
        outline->partners[at] = at;
        if (outline->tokens[at].kind != TOKEN_OPERATOR) {
            continue;
        }
        if (is_at(outline, at, "( [ {")) {
            open[depth++] = at;
        } else if (is_at(outline, at, ") ] }") && depth != 0) {
            outline->partners[at] = open[--depth];
            outline->partners[open[depth]] = at;
        }
    }
}

struct outline outline_read(const struct toolchain *toolchain, struct text source,
                            struct arena *arena) {
    struct outline outline = {toolchain->dialect, toolchain->syntax, .source = source};
    const struct token *code = read_code(toolchain->syntax, source, arena);
    while (code[outline.count].kind != TOKEN_END) {
        outline.count++;
    }
    if (outline.count > MOST_TOKENS) {
        code += outline.count;
        outline.count = 0;
    }
    const size_t room = outline.count + SPARE_TOKENS;
    struct token *tokens = must_take(arena, SPARE_TOKENS + room, sizeof *tokens);
    for (size_t i = 0; i < SPARE_TOKENS + room; i++) {
        tokens[i] =
            code[i < SPARE_TOKENS ? outline.count : smaller(i - SPARE_TOKENS, outline.count)];
    }
    outline.tokens = tokens + SPARE_TOKENS;
    outline.partners = must_take(arena, room, sizeof *outline.partners);
    outline.is_fixed = must_take(arena, room, sizeof *outline.is_fixed);
    outline.statements = must_take(arena, room, sizeof *outline.statements);
    outline.gaps = must_take(arena, 2 * room, sizeof *outline.gaps);
    outline.loops = must_take(arena, room, sizeof *outline.loops);
    outline.slots = must_take(arena, 3 * room, sizeof *outline.slots);
    outline.variables = must_take(arena, 2 * room, sizeof *outline.variables);
    match_brackets(&outline, arena);
    read_block(&outline, 0,
               (struct context){outline.count, .is_code = (outline.dialect & UNTYPED) != 0});
    finish_variables(&outline);
    return outline;
}
