/* Edits that remove, move, copy or add a whole statement. */
#include "language/edits/proposals.h"

enum { FARTHEST_MOVE = 4, FARTHEST_COPY = 14 };

static bool has_own_lines(const struct outline *outline, const struct statement *statement) {
    return begins_line(outline, statement->first) && begins_line(outline, statement->end);
}

static size_t line_end_after(const struct outline *outline, size_t at) {
    const size_t from = offset_after(outline, at);
    return from + strcspn(outline->source.bytes + from, "\n");
}

static struct change removal_of(const struct outline *outline, const struct statement *statement) {
    struct change change = change_of(outline, statement->first, statement->end, "");
    if (has_own_lines(outline, statement)) {
        const size_t line_end = line_end_after(outline, statement->end - 1);
        change.from -= indentation_of(outline, statement->first).length;
        change.to = line_end + (line_end < outline->source.length);
    }
    return change;
}

/* It gets a line of its own, if the gap is at the end of one. */
static struct change addition_at(struct edits *edits, const struct gap *gap, const char *text) {
    const struct outline *outline = &edits->outline;
    const struct text indentation = indentation_of(outline, gap->sibling);
    struct change change = change_of(outline, gap->before, gap->before, NULL);
    if (gap->before == 0 || !begins_line(outline, gap->before)) {
        change.text = must_format(&edits->arena, gap->before == 0 ? "%s\n" : "%s ", text);
        return change;
    }
    const size_t line_end = line_end_after(outline, gap->before - 1);
    const bool is_last = line_end == outline->source.length;
    change.from = change.to = line_end + !is_last;
    change.text = must_format(&edits->arena, "%s%.*s%s\n", is_last ? "\n" : "",
                              (int)indentation.length, indentation.bytes, text);
    return change;
}

/* Java must see that a function returns, and that a variable is given its value. */
static bool can_go(const struct outline *outline, const struct statement *statement) {
    const struct variable *variable = variable_at(outline, statement->first);
    return statement->is_in_block && !(statement->is_declaration && outline->dialect & TYPED) &&
           (outline->dialect != DIALECT_JAVA ||
            (!is_at(outline, statement->first, "return throw") &&
             !(variable && variable->is_unset)));
}

static bool prints(const struct outline *outline, const struct statement *statement) {
    bool does = false;
    for (size_t at = statement->first; at < statement->end; at++) {
        does |= is_at(outline, at, "print println printf puts putchar cout log");
    }
    return does;
}

/* How a typed function can be left at this token; NULL if it has no plain result to give. */
static const char *return_at(const struct outline *outline, size_t at) {
    const struct variable *function = NULL;
    for (size_t i = 0; i < outline->variable_count && outline->dialect & TYPED; i++) {
        const struct variable *each = &outline->variables[i];
        function = each->is_function && each->name < at ? each : function;
    }
    return !function                                                ? NULL
           : is_token(outline->tokens + function->name - 1, "void") ? "return;"
           : is_token(outline->tokens + function->name - 1, "int")  ? "return 0;"
                                                                    : NULL;
}

void propose_removal(struct edits *edits, size_t at) {
    const struct outline *outline = &edits->outline;
    const struct statement *statement = &outline->statements[at];
    const int cost = prints(outline, statement) ? 12 : 25;
    if (can_go(outline, statement)) {
        const struct change change = removal_of(outline, statement);
        propose_changes(edits, cost, &change, 1);
    }
    if (is_at(outline, statement->first, "break") && return_at(outline, statement->first)) {
        propose(edits, 30, statement->first, statement->end, "%s",
                return_at(outline, statement->first));
    }
    /* A block must hold something. */
    if (outline->dialect == DIALECT_PYTHON &&
        is_token(outline->tokens + statement->first - 1, ":")) {
        propose(edits, cost + 20, statement->first, statement->end, "pass");
    }
}

/* In a compiled program, every name must mean the same there. */
static bool fits_at(const struct outline *outline, size_t first, size_t end,
                    const struct gap *gap) {
    bool fits = gap->is_in_loop || !is_at(outline, first, "break continue");
    for (size_t at = first; at < end && outline->dialect & TYPED; at++) {
        const struct variable *variable = variable_at(outline, at);
        fits &= !variable ||
                variable == variable_named(outline, outline->tokens[at].text, gap->sibling);
    }
    return fits;
}

/* What a statement would be that starts a variable afresh; 0 if it is no such thing. */
static size_t start_of_reset(const struct outline *outline, const struct statement *statement) {
    const size_t name = declared_name(outline, statement->first);
    const size_t first = name != 0 ? name : statement->first + statement->is_declaration;
    const struct variable *variable = variable_at(outline, first);
    bool is_reset = variable && !variable->is_constant && is_at(outline, first + 1, "=") &&
                    next_among(outline, first, ",") >= statement->end &&
                    !(outline->dialect & TYPED && is_at(outline, first + 2, "{"));
    for (size_t at = first + 2; at < statement->end; at++) {
        is_reset &= !is_at(outline, at, "input readline nextInt next readLine Scanner System");
    }
    return is_reset ? first + 1 : 0;
}

void propose_moves(struct edits *edits, size_t at) {
    const struct outline *outline = &edits->outline;
    const struct statement *statement = &outline->statements[at];
    const size_t reset = start_of_reset(outline, statement);
    size_t own = 0;
    while (own < outline->gap_count && outline->gaps[own].before <= statement->first) {
        own++;
    }
    for (size_t i = own > FARTHEST_MOVE ? own - FARTHEST_MOVE - 1 : 0;
         i < outline->gap_count && i <= own + FARTHEST_COPY; i++) {
        const struct gap *gap = &outline->gaps[i];
        const int distance = i < own ? (int)(own - 1 - i) : (int)(i - own);
        if (distance <= FARTHEST_MOVE && can_go(outline, statement) &&
            fits_at(outline, statement->first, statement->end, gap)) {
            const char *text = spelling_of(edits, statement->first, statement->end);
            const struct change both[] = {removal_of(outline, statement),
                                          addition_at(edits, gap, text)};
            propose_changes(edits, 31 + 4 * distance, both, COUNT_OF(both));
        }
        if (reset != 0 && i >= own && gap->is_in_loop && (gap->opens_block || gap->closes_block) &&
            fits_at(outline, reset - 1, statement->end, gap)) {
            const struct change copy =
                addition_at(edits, gap, spelling_of(edits, reset - 1, statement->end));
            propose_changes(edits, (gap->opens_block ? 34 : 38) + distance / 2, &copy, 1);
        }
    }
}

void propose_jumps(struct edits *edits, size_t at) {
    static const struct {
        unsigned dialects;
        int cost;
        bool needs_loop;
        const char *text;
    } JUMPS[] = {{BRACED, 28, true, "break;"},
                 {DIALECT_PYTHON, 28, true, "break"},
                 {BRACED, 36, true, "continue;"},
                 {DIALECT_PYTHON, 36, true, "continue"},
                 {TYPED, 36, false, NULL /* as return_at says */},
                 {DIALECT_PYTHON, 35, false, "return"},
                 {DIALECT_JAVASCRIPT, 36, false, "return;"},

                 {DIALECT_PYTHON, 36, false, "exit()"},
                 {DIALECT_PYTHON, 40, false, "print()"},
                 {DIALECT_C, 40, false, "printf(\"\\n\");"}};
    const struct outline *outline = &edits->outline;
    const struct gap *gap = &outline->gaps[at];
    for (size_t i = 0; i < COUNT_OF(JUMPS) && gap->closes_block; i++) {
        const char *text = JUMPS[i].text ? JUMPS[i].text : return_at(outline, gap->before);
        if (JUMPS[i].dialects & outline->dialect && (gap->is_in_loop || !JUMPS[i].needs_loop) &&
            text) {
            const struct change change = addition_at(edits, gap, text);
            propose_changes(edits, JUMPS[i].cost, &change, 1);
        }
    }
}
