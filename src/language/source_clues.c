#include "language/source_clues.h"

#include "base/utf8.h"
#include "language/live_code.h"
#include "language/pattern.h"
#include "language/toolchain.h"
#include "memory/must.h"
#include "text/text_lines.h"

#define BLANKS "[ \t\r\n]*"
#define NAME "[A-Za-z_][A-Za-z0-9_]*"
#define BOUNDARY "[^A-Za-z0-9_]"
/* What follows a function's name where it is defined. */
#define PARAMETERS BLANKS "\\(([^(){};]|\n)*\\)" BLANKS "\\{"
#define ARGUMENTS "([^();]|\n|\\([^();]*\\))*"
#define QUOTED BLANKS "[\"'] +[\"']"

static size_t line_at(const char *code, const char *at) {
    return count_lines((struct text){code, (size_t)(at - code) + 1});
}

/* What lies between the brace before `body` and its partner. */
static const char *body_from(const char *body, struct arena *arena) {
    size_t length = 0;
    for (size_t depth = 1; body[length] != '\0'; length++) {
        depth += (size_t)(body[length] == '{') - (size_t)(body[length] == '}');
        if (depth == 0) {
            break;
        }
    }
    return string_of((struct text){body, length}, arena);
}

/* Looks among the statements that a function begins with, up to the first that branches, and in the
 * functions that those call. */
/* NOLINTNEXTLINE(misc-no-recursion): `calls_left` bounds it */
static const char *sure_statement(const char *code, const char *function, const char *wanted,
                                  unsigned calls_left, struct arena *arena) {
    const char *at = first_match(must_format(arena, BOUNDARY "%s" PARAMETERS, function), code).end;
    while (at) {
        at += strspn(at, " \t\r\n");
        size_t length = strcspn(at, ";{}");
        const char *statement = string_of((struct text){at, length}, arena);
        if (first_match(wanted, statement).start == statement) {
            return at;
        }
        if (at[length] != ';' ||
            has_match("(^|" BOUNDARY ")(if|for|while|do|return|goto|exit)" BOUNDARY, statement)) {
            return NULL;
        }
        const char *called = string_of(first_match("^(" NAME ") *\\(", statement).last, arena);
        const char *found = called && calls_left != 0
                                ? sure_statement(code, called, wanted, calls_left - 1, arena)
                                : NULL;
        if (found) {
            return found;
        }
        at += length + 1;
    }
    return NULL;
}

/* The first string from there on, unless it names a device. */
static struct clue file_named_at(const struct evidence *evidence, const char *code, const char *at,
                                 struct arena *arena) {
    if (!at) {
        return (struct clue){0};
    }
    const char *name = at + strcspn(at, "\"'") + 1;
    name =
        string_of((struct text){evidence->source.bytes + (name - code), strspn(name, " ")}, arena);
    return has_match("dev/|^/proc/", name) ? (struct clue){0}
                                           : (struct clue){line_at(code, at), name};
}

static const char *reopening_of(const char *code, const char *stream, struct arena *arena) {
    const char *wanted = must_format(arena,
                                     "^(if *\\( *!?|\\(void\\) *|[A-Za-z_ *]+= *)?(std::)?"
                                     "freopen *\\(" QUOTED " *," QUOTED " *, *%s",
                                     stream);
    return has_match("define.*freopen", code) ? NULL
                                              : sure_statement(code, "main", wanted, 1, arena);
}

struct clue leftover_input_file(const struct evidence *evidence, struct arena *arena) {
    static const char OPENING[] =
        "^((std::)?ifstream +" NAME "|[A-Za-z_ *]+= *fopen) *\\(" QUOTED " *(\\)|, *\" \")";
    static const char OTHER_READING[] =
        BOUNDARY "((stdin|scanf|getchar|getchar_unlocked|gets|read|mmap)" BOUNDARY
                 "|cin *([^.a-z ]|\\.[^t]))";
    if (!evidence->toolchain->is_native || evidence->is_function) {
        return (struct clue){0};
    }
    const char *code = live_code(evidence, arena);
    const char *at = reopening_of(code, "stdin", arena);
    if (!at && (!has_match(OTHER_READING, string_of(evidence->source, arena)) ||
                has_match("ifstream +cin *\\(", code))) {
        at = sure_statement(code, "main", OPENING, 1, arena);
    }
    return file_named_at(evidence, code, at, arena);
}

struct clue leftover_output_file(const struct evidence *evidence, struct arena *arena) {
    if (evidence->output.length != 0 || evidence->is_function) {
        return (struct clue){0};
    }
    const char *code = live_code(evidence, arena);
    const struct toolchain *toolchain = evidence->toolchain;
    const char *at = toolchain->is_native ? reopening_of(code, "stdout", arena)
                                          : first_match(toolchain->redirection, code).start;
    return file_named_at(evidence, code, at, arena);
}

struct clue void_main(const struct evidence *evidence, struct arena *arena) {
    const char *code = live_code(evidence, arena);
    const char *at = first_match("void[ \t\r\n]+main *\\(", code).start;
    bool sets_status = has_match("[Ee]xit *\\( *[^0 ]", code);
    bool is_cause = at && !sets_status && !evidence->is_function && evidence->toolchain->is_lax;
    return (struct clue){.line = is_cause ? line_at(code, at) : 0};
}

/* A C or C++ function other than main. Start from `{.rest = code}`. */
struct function {
    const char *start;
    const char *name;
    const char *body;
    bool has_value;
    const char *rest;
};

static bool next_function(struct function *function, struct arena *arena) {
    static const char HEAD[] = "^[ \t]*[A-Za-z_][A-Za-z0-9_:<>, ]*[ *&]+" NAME PARAMETERS;
    for (struct match head; (head = first_match(HEAD, function->rest)).start;) {
        const char *text =
            string_of((struct text){head.start, (size_t)(head.end - head.start)}, arena);
        *function = (struct function){
            head.start, string_of(first_match("(" NAME ")" BLANKS "\\(", text).last, arena),
            body_from(head.end, arena), !has_match("^[^(]*(void|auto|:) ", text), head.end};
        if (!has_match("^(main|if|for|while|switch)$", function->name)) {
            return true;
        }
    }
    return false;
}

/* Outside parentheses, a comma only parts statements. */
static bool is_value_used(const char *code, const char *name, struct arena *arena) {
    return has_match(must_format(arena,
                                 "([=+] *|return +)%s *\\(|"
                                 "\\((" ARGUMENTS ",)?" BLANKS "%s *\\(" ARGUMENTS "\\) *[^; ]",
                                 name, name),
                     code);
}

struct clue value_never_returned(const struct evidence *evidence, struct arena *arena) {
    if (!evidence->toolchain->is_lax ||
        has_match("define.*return|# *if", string_of(evidence->source, arena))) {
        return (struct clue){0};
    }
    const char *code = live_code(evidence, arena);
    for (struct function each = {.rest = code}; next_function(&each, arena);) {
        bool is_used = is_value_used(code, each.name, arena) ||
                       (evidence->is_function && strcmp(each.name, "solution") == 0);
        if (each.has_value && is_used && !has_match("return|exit|abort|longjmp", each.body)) {
            return (struct clue){line_at(code, each.start), each.name};
        }
    }
    return (struct clue){0};
}

bool may_lack_return(const struct evidence *evidence, struct arena *arena) {
    const char *code = evidence->toolchain->is_lax ? "" : live_code(evidence, arena);
    for (struct function each = {.rest = code}; next_function(&each, arena);) {
        if (each.has_value && !has_match("[;}]" BLANKS "return([^;]|\n)*;" BLANKS "@",
                                         must_format(arena, ";%s@", each.body))) {
            return true;
        }
    }
    return false;
}

bool may_recur(const struct evidence *evidence, struct arena *arena) {
    for (struct function each = {.rest = live_code(evidence, arena)};
         next_function(&each, arena);) {
        if (has_match(must_format(arena, "(^|" BOUNDARY ")%s *\\(", each.name), each.body)) {
            return true;
        }
    }
    return false;
}

bool has_odd_space(const struct evidence *evidence, size_t line, struct arena *arena) {
    struct text code = nth_line(text_of(live_code(evidence, arena)), line);
    for (size_t at = 0; at < code.length;) {
        struct character next = utf8_decode(code.bytes + at, code.length - at);
        if (is_odd_space(next.code)) {
            return true;
        }
        at += next.length;
    }
    return false;
}
