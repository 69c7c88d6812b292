/* Edits that remove, move, copy or add a whole statement. */
#include "language/edits/proposals.h"

enum { FARTHEST_MOVE = 4, FARTHEST_COPY = 6, FARTHEST_RESET = 14, MOST_PRINTS = 3 };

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
    const char *line_start =
        must_format(&edits->arena, "\n%.*s", (int)indentation.length, indentation.bytes);
    text = replaced(edits, text, "\n", line_start);
    if (gap->before == 0 || !begins_line(outline, gap->before)) {
        change.text = must_format(&edits->arena, gap->before == 0 ? "%s\n" : "%s ", text);
        return change;
    }
    const size_t line_end = line_end_after(outline, gap->before - 1);
    const bool is_last = line_end == outline->source.length;
    change.from = change.to = line_end + !is_last;
    change.text = must_format(&edits->arena, "%s%s\n", line_start + !is_last, text);
    return change;
}

/* As if the statement were not indented. */
static const char *unindented(struct edits *edits, const struct statement *statement) {
    const struct text indentation = indentation_of(&edits->outline, statement->first);
    return replaced(
        edits, spelling_of(edits, statement->first, statement->end),
        must_format(&edits->arena, "\n%.*s", (int)indentation.length, indentation.bytes), "\n");
}

static void propose_addition(struct edits *edits, int cost, const struct gap *gap,
                             const char *text) {
    const struct change change = addition_at(edits, gap, text);
    propose_changes(edits, cost, &change, *text != '\0');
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
    return has_among(outline, statement->first, statement->end,
                     "print println printf puts putchar cout log") &&
           !outline->is_fixed[statement->first];
}

/* How a typed function can be left at this token; empty if it has no plain result to give. */
static const char *return_at(const struct outline *outline, size_t at) {
    const struct variable *function = NULL;
    for (size_t i = 0; i < outline->variable_count && outline->dialect & TYPED; i++) {
        const struct variable *each = &outline->variables[i];
        function = each->is_function && each->name < at ? each : function;
    }
    return !function                                                ? ""
           : is_token(outline->tokens + function->name - 1, "void") ? "return;"
           : is_token(outline->tokens + function->name - 1, "int")  ? "return 0;"
                                                                    : "";
}

void propose_removal(struct edits *edits, size_t at) {
    const struct outline *outline = &edits->outline;
    const struct statement *statement = &outline->statements[at];
    const int cost = (prints(outline, statement) ? 12 : 25) +
                     (is_at(outline, statement->first, "if elif else for while") ? 14 : 0);
    /* Prints that were for debugging seldom come alone. */
    struct change changes[MOST_PRINTS];
    size_t count = 0;
    for (const struct statement *next = statement;
         next < outline->statements + outline->statement_count && count < MOST_PRINTS; next++) {
        if (can_go(outline, next) &&
            (count == 0 ? next == statement
                        : prints(outline, statement) && prints(outline, next) &&
                              next->first >= changes[count - 1].end)) {
            changes[count++] = removal_of(outline, next);
            propose_changes(edits, cost + 6 * (int)(count - 1), changes, count);
        }
    }
    if (is_at(outline, statement->first, "break") && *return_at(outline, statement->first)) {
        propose(edits, 30, statement->first, statement->end, "%s",
                return_at(outline, statement->first));
    }
    /* A block must hold something. */
    if (outline->dialect == DIALECT_PYTHON &&
        is_token(outline->tokens + statement->first - 1, ":")) {
        propose(edits, cost + 20, statement->first, statement->end, "pass");
    } else if (outline->dialect & BRACED && !statement->is_in_block &&
               is_at(outline, statement->first, "break continue")) {
        propose(edits, cost + 20, statement->first, statement->end, "{}");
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

/* What was to be part of a bare body, or of an attempt to read. */
static void propose_enclosing(struct edits *edits, size_t at) {
    const struct outline *outline = &edits->outline;
    const struct statement *statement = &outline->statements[at];
    const struct statement *last = statement - (at != 0);
    if (outline->dialect & BRACED && !last->is_in_block && last->end == statement->first &&
        can_go(outline, statement)) {
        const char *both = must_format(&edits->arena, "{ %s %s }", unindented(edits, last),
                                       unindented(edits, statement));
        const struct change changes[] = {change_of(outline, last->first, last->end, both),
                                         removal_of(outline, statement)};
        propose_changes(edits, 34, changes, COUNT_OF(changes));
    }
    const struct cause_kind *cause = edits->clues.cause;
    if (outline->dialect == DIALECT_PYTHON && is_at(outline, statement->first, "while") &&
        indentation_of(outline, statement->first).length == 0 &&
        (cause == &PAST_THE_INPUT || cause == &OTHER_FORM)) {
        propose(edits, 20, statement->first, statement->end, "try:\n    %s\nexcept %s:\n    pass",
                replaced(edits, unindented(edits, statement), "\n", "\n    "),
                cause == &OTHER_FORM ? "ValueError" : "EOFError");
    }
}

/* Those before the statement, and those before its end. */
static void count_gaps(const struct outline *outline, const struct statement *statement,
                       size_t *above, size_t *below) {
    for (const struct gap *gap = outline->gaps; gap < outline->gaps + outline->gap_count; gap++) {
        *above += gap->before <= statement->first;
        *below += gap->before < statement->end ||
                  (gap->sibling > statement->first && gap->sibling < statement->end);
    }
}

void propose_moves(struct edits *edits, size_t at) {
    const struct outline *outline = &edits->outline;
    const struct statement *statement = &outline->statements[at];
    const size_t reset = start_of_reset(outline, statement);
    const char *text = unindented(edits, statement);
    size_t above = 0;
    size_t below = 0;
    count_gaps(outline, statement, &above, &below);
    for (size_t i = 0; i < outline->gap_count; i++) {
        const struct gap *gap = &outline->gaps[i];
        const int distance = i < above ? (int)(above - 1 - i) : (int)(i - below);
        const bool fits = distance >= 0 && distance <= FARTHEST_COPY &&
                          can_go(outline, statement) &&
                          fits_at(outline, statement->first, statement->end, gap);
        if (fits && distance <= FARTHEST_MOVE) {
            const struct change both[] = {removal_of(outline, statement),
                                          addition_at(edits, gap, text)};
            /* To leave a block is one slip, however many blocks end there. */
            propose_changes(edits, gap->before == statement->end ? 31 : 31 + 4 * distance, both,
                            COUNT_OF(both));
        }
        /* What is done whenever a run of items ends is often forgotten for the last run. */
        if (fits && i >= below && gap->sibling != statement->first &&
            !is_at(outline, statement->first, "break continue return elif else")) {
            propose_addition(edits, !gap->is_in_loop && gap[-1].is_in_loop ? 42 : 54 + distance,
                             gap, text);
        }
        if (reset != 0 && i >= below && distance <= FARTHEST_RESET && gap->is_in_loop &&
            (gap->opens_block || gap->closes_block) &&
            fits_at(outline, reset - 1, statement->end, gap)) {
            propose_addition(edits, (gap->opens_block ? 34 : 38) + distance / 2, gap,
                             spelling_of(edits, reset - 1, statement->end));
        }
    }
    propose_enclosing(edits, at);
}

/* The cases of an input, and its lists, are gone through by a loop that is in no other. */
enum place { AT_TOP, AT_END, AT_END_IN_LOOP, AFTER_BLOCK, BEFORE_OUTER_LOOP, AT_EACH_TURN };

/* $R is a return. $v is a variable with so many dimensions, and one of the marks in its
 * declaration. At the top, the source must have one of them, and the failure that cause. */
static const struct addition {
    unsigned dialects;
    int cost;
    enum place place;
    const char *text;
    const char *marks;
    size_t dimensions;
    const struct cause_kind *cause;
} ADDITIONS[] = {
    {ANY, 28, AT_END_IN_LOOP, .text = "break;"},
    {ANY, 36, AT_END_IN_LOOP, .text = "continue;"},
    {TYPED, 36, AT_END, .text = "$R"},
    {PYTHON, 35, AT_END, .text = "return"},
    {JAVASCRIPT, 36, AT_END, .text = "return;"},
    {PYTHON, 36, AT_END, .text = "exit()"},
    {PYTHON, 40, AT_END, .text = "print()"},
    {DIALECT_C, 40, AT_END, .text = "printf(\"\\n\");"},
    {PYTHON, 38, AT_END, .text = "print($A)"},
    {CXX, 38, AT_END, .text = "std::cout << $A;"},
    {PYTHON, 33, AFTER_BLOCK, .text = "else:\n    print($A)"},
    {PYTHON, 42, AFTER_BLOCK, .text = "else:\n    break"},
    {PYTHON, 10, AT_TOP, "import sys", "sys", .cause = &UNKNOWN_NAME},
    {PYTHON, 10, AT_TOP, "import math", "math", .cause = &UNKNOWN_NAME},
    {PYTHON, 10, AT_TOP, "import heapq", "heapq", .cause = &UNKNOWN_NAME},
    {PYTHON, 10, AT_TOP, "from collections import deque", "deque", .cause = &UNKNOWN_NAME},
    {PYTHON, -20, AT_TOP, "sys.setrecursionlimit(10**6)", "sys", .cause = &DEEP_RECURSION},
    {PYTHON, -10, AT_TOP, "import sys\nsys.setrecursionlimit(10**6)", "def",
     .cause = &DEEP_RECURSION},
    {TYPED, 38, AT_EACH_TURN, "$v = 0;", .marks = "int long ll"},
    {CXX, 38, AT_EACH_TURN, "$v = false;", .marks = "bool"},
    {CXX, 30, AT_EACH_TURN, "$v.clear();", "vector string deque set map", .dimensions = 1},
    {CXX, 30, AT_EACH_TURN, "$v = {};", "queue stack priority_queue", .dimensions = 1},
    {CXX, 30, AT_EACH_TURN, "for (auto &each : $v) each.clear();", "vector", .dimensions = 2},
    {NATIVE, 30, AT_EACH_TURN, "memset($v, 0, sizeof($v));", "[", .dimensions = 1},
    {NATIVE, 30, AT_EACH_TURN, "memset($v, 0, sizeof($v));", "[", .dimensions = 2},
    {CXX, 32, AT_EACH_TURN, "for (auto &each : $v) each = 0;", "[", .dimensions = 1},
    {CXX, 32, AT_EACH_TURN, "for (auto &row : $v) for (auto &each : row) each = 0;", "[",
     .dimensions = 2},
    {JAVA, 30, AT_EACH_TURN, "$v.clear();", "<", .dimensions = 1},
    {JAVA, 38, AT_EACH_TURN, "$v.setLength(0);", .marks = "StringBuilder"},
    {PYTHON, 30, BEFORE_OUTER_LOOP, "$v.sort()", .dimensions = 1},
    {CXX, 30, BEFORE_OUTER_LOOP, "sort($v.begin(), $v.end());", "vector", .dimensions = 1},
    {CXX, 30, BEFORE_OUTER_LOOP, "for (auto &each : $v) sort(each.begin(), each.end());", "vector",
     .dimensions = 2},
    {JAVA, 30, BEFORE_OUTER_LOOP, "java.util.Arrays.sort($v);", "[", .dimensions = 1},
    {JAVA, 30, BEFORE_OUTER_LOOP, "$v.sort(null);", "List ArrayList", .dimensions = 1}};

static bool is_before_outer_loop(const struct outline *outline, const struct gap *gap) {
    return !gap->is_in_loop && !gap->closes_block && is_at(outline, gap->before, "for while");
}

static bool is_due(const struct outline *outline, const struct addition *row,
                   const struct variable *variable, const struct gap *gap) {
    const size_t name = declared_name(outline, variable->type);
    const bool is_marked =
        !row->marks || has_among(outline, variable->type, name, row->marks) ||
        (*row->marks == '[' && is_at(outline, variable->name + 1, "[") &&
         variable->holds_numbers + has_among(outline, variable->type, name, "bool") != 0 &&
         !has_among(outline, variable->type, name, "< string"));
    return row->dimensions == variable->dimensions && is_marked && !variable->is_function &&
           !variable->is_constant &&
           variable->name < gap[row->place == AT_EACH_TURN ? -1 : 0].before &&
           variable_named(outline, outline->tokens[variable->name].text, gap->before) == variable;
}

/* The first token after the imports that open a source. */
static size_t top_of(const struct outline *outline) {
    size_t at = 0;
    while (at < outline->count && outline->is_fixed[at]) {
        at++;
    }
    return at;
}

void propose_additions(struct edits *edits, size_t at) {
    const struct outline *outline = &edits->outline;
    const struct gap *gap = &outline->gaps[at];
    const bool is_there[] = {[AT_TOP] = gap->before == top_of(outline),
                             [AT_END] = gap->closes_block,
                             [AT_END_IN_LOOP] = gap->closes_block && gap->is_in_loop,
                             [AFTER_BLOCK] = at != 0 && gap[-1].before == gap->before,
                             [BEFORE_OUTER_LOOP] = is_before_outer_loop(outline, gap),
                             [AT_EACH_TURN] = at != 0 && gap->opens_block &&
                                              is_before_outer_loop(outline, gap - 1)};
    struct holes holes = edits->holes;
    holes.of['R'] = text_of(return_at(outline, gap->before));
    for (const struct addition *row = ADDITIONS; row < ADDITIONS + COUNT_OF(ADDITIONS); row++) {
        if (!(row->dialects & outline->dialect) || !is_there[row->place] ||
            (row->cause && (row->cause != edits->clues.cause ||
                            !has_among(outline, 0, outline->count, row->marks)))) {
            continue;
        }
        const char *text = in_dialect(edits, row->dialects, row->text);
        for (size_t i = 0; i < (strstr(text, "$v") ? outline->variable_count : 1); i++) {
            holes.of['v'] = strstr(text, "$v") && is_due(outline, row, &outline->variables[i], gap)
                                ? outline->tokens[outline->variables[i].name].text
                                : text_of("");
            propose_addition(edits, row->cost, gap, filled(edits, text, &holes));
        }
    }
}
